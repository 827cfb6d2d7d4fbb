# Packages, all written to build/dist. Each takes its version from ext/max_profit.h.
#
# make dist     the source archive
# make wheel    for Python
# make npm      for Node
# make sqlpkg   the sqlpkg manifest, and the library under the name that it expects

.PHONY: dist wheel npm sqlpkg manifests library-path

PYTHON ?= python3
DIST := $(BUILD)/dist
RELEASE := max_profit-$(VERSION)
RELEASED := CHANGELOG.md Makefile README.md package.json pyproject.toml docs ext packaging sql tests web

dist: manifests
	rm -rf $(DIST)/$(RELEASE) && mkdir -p $(DIST)/$(RELEASE)
	cp -R $(RELEASED) $(DIST)/$(RELEASE)
	tar -czf $(DIST)/$(RELEASE).tar.gz --exclude __pycache__ -C $(DIST) $(RELEASE)
	rm -rf $(DIST)/$(RELEASE)

wheel: $(LOADABLE)
	$(PYTHON) -B packaging/python/wheel_backend.py $(LOADABLE) $(DIST)

# For pip, which cannot tell the compiler's suffix.
library-path: $(LOADABLE)
	@echo $(LOADABLE)

npm: manifests $(LOADABLE)
	sh packaging/npm_tarball.sh $(MACHINE) $(LOADABLE) $(DIST)

sqlpkg: manifests $(LOADABLE)
	mkdir -p $(DIST) && cp packaging/sqlpkg.json $(DIST)
	tar -czf $(DIST)/$(RELEASE)-$(firstword $(subst -, ,$(MACHINE)))-$(SUFFIX).tar.gz \
	  -C $(BUILD) $(notdir $(LOADABLE))

# Installers read these two as they stand in the tree, so the version is copied into them.
manifests:
	@for file in package.json packaging/sqlpkg.json; do \
	  stamped=$$(sed 's/"version": "[^"]*"/"version": "$(VERSION)"/' $$file); \
	  [ "$$stamped" = "$$(cat $$file)" ] || printf '%s\n' "$$stamped" > $$file; \
	done
