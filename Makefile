GO ?= go
PYTHON ?= python3
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2
DIST = satgrid-$(shell $(GO) env GOOS)-$(shell $(GO) env GOARCH)
FUZZTIME ?= 1m

.PHONY: build test lint fuzz bench dist picture clean

build:
	$(GO) build -o satgrid .

# The race detector needs cgo, so a machine without a C compiler skips it, but CI does not.
test:
	$(GO) test ./...
	if [ "$$CI" = true ] || [ "$$($(GO) env CGO_ENABLED)" = 1 ]; then \
		$(GO) test -race ./sat ./internal/batch ./internal/flush && \
		$(GO) test -race -run Goroutines ./solutions; \
	fi

lint:
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "run gofmt on: $$unformatted"; exit 1; }
	$(GO) vet ./...
	$(GO) run $(STATICCHECK) ./...

fuzz:
	@set -e; for package in $$($(GO) list ./...); do \
		for target in $$($(GO) test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			$(GO) test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 100x $$package; \
		done; \
	done

# make bench [COLLECTIONS=folder] [PYTHON=python-with-ortools] [ONLY=pattern] [SHUFFLE=1]
bench: build
	$(GO) run ./bench -python '$(PYTHON)' -collections '$(COLLECTIONS)' -only '$(ONLY)' $(if $(SHUFFLE),-shuffle)

dist:
	rm -rf dist/$(DIST)
	mkdir -p dist/$(DIST)/fixtures
	CGO_ENABLED=0 $(GO) build -trimpath -o dist/$(DIST)/ .
	cp -R README.md LICENSE docs dist/$(DIST)/
	cp -R fixtures/examples fixtures/formats fixtures/judge dist/$(DIST)/fixtures/
	tar -czf dist/$(DIST).tar.gz -C dist $(DIST)
	rm -rf dist/$(DIST)

picture: build
	./satgrid explain --format svg fixtures/examples/killer-draft.txt > docs/killer.svg

clean:
	rm -rf satgrid dist
