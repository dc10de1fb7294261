GO ?= go
PYTHON ?= python3
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2
APIDIFF = golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5
API = tools/api/baseline.zip
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
FUZZTIME ?= 1m

.PHONY: build test lint api api-baseline fuzz bench dist picture clean

build:
	$(GO) build -buildvcs=auto -o satgrid .

# Short-lived solvers on a small heap would spend a third of the time collecting garbage.
# The slowest packages start first, so that no core is idle at the end.
# Vetting is left to lint.
# The race detector needs cgo, so a machine without a C compiler skips it, but CI does not.
# ManyConflicts is one long search with nothing beside it, which the detector would only slow down.
test: export GOGC ?= 800
test: export GORACE ?= atexit_sleep_ms=0
test:
	$(GO) test -vet=off ./solutions ./lexmin ./...
	if [ "$$CI" = true ] || [ "$$($(GO) env CGO_ENABLED)" = 1 ]; then \
		$(GO) test -vet=off -race -skip ManyConflicts ./sat ./internal/cli/batch && \
		$(GO) test -vet=off -race -run Goroutines ./solutions ./format; \
	fi

lint:
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "run gofmt on: $$unformatted"; exit 1; }
	$(GO) vet ./...
	GOOS=darwin $(GO) vet ./internal/proc
	GOOS=windows $(GO) vet ./internal/proc
	$(GO) run $(STATICCHECK) ./...

# apidiff exits with 0 whatever it finds, and names each internal package that it skips.
api:
	@report=$$($(GO) run $(APIDIFF) -m -incompatible $(API) . 2>&1) || { echo "$$report"; exit 1; }; \
	if echo "$$report" | grep '^- '; then echo "these changes break programs written for the last release"; exit 1; fi

# Run this at a release, to add its new names to the promise.
api-baseline:
	GOFLAGS=-trimpath $(GO) run $(APIDIFF) -m -w $(API) .

fuzz:
	@set -e; for package in $$($(GO) list ./...); do \
		for target in $$($(GO) test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			$(GO) test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 100x $$package; \
		done; \
	done

# make bench [COLLECTIONS=folder] [PYTHON=python-with-ortools] [ONLY=pattern] [SHUFFLE=1] [RELEASE=1]
bench: build
	$(GO) run ./bench -python '$(PYTHON)' -collections '$(COLLECTIONS)' -only '$(ONLY)' \
		$(if $(SHUFFLE),-shuffle) $(if $(RELEASE),-release)

# make dist [TARGETS='linux/amd64 darwin/arm64']
dist:
	rm -rf dist
	CGO_ENABLED=0 GOFLAGS=-trimpath $(GO) run ./tools/dist dist $(TARGETS)

picture: build
	./satgrid explain --format svg fixtures/examples/killer-draft.txt > docs/killer.svg
	./satgrid hint --format svg fixtures/examples/stuck.txt > docs/hint.svg

clean:
	rm -rf satgrid dist
