package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// A file is one entry of an archive.
type file struct {
	name       string // with slashes
	content    []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// modified is fixed, so that the same source gives the same checksums.
var modified = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// pack puts the files in one folder, in the kind of archive that t can open.
func (t target) pack(files []file) (name string, content []byte, err error) {
	folder := "satgrid-" + t.os + "-" + t.arch
	var archive bytes.Buffer
	if t.os == "windows" {
		name = folder + ".zip"
		err = writeZip(&archive, folder, files)
	} else {
		name = folder + ".tar.gz"
		err = writeTarGz(&archive, folder, files)
	}
	return name, archive.Bytes(), err
}

func writeTarGz(w io.Writer, folder string, files []file) error {
	compressor := gzip.NewWriter(w)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{
			Name:    path.Join(folder, f.name),
			Size:    int64(len(f.content)),
			Mode:    int64(f.mode()),
			ModTime: modified,
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.content); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressor.Close())
}

func writeZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.content); err != nil {
			return err
		}
	}
	return archive.Close()
}
