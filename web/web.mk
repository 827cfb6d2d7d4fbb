# make wasm         SQLite with the extension as a module for browsers and Node, in build/wasm
# make web          the page, as the one file build/web/index.html
# make screenshot   the README's picture of it
# They need micromamba and npm, and install the rest under build/.

.PHONY: wasm web screenshot

WASM := $(BUILD)/wasm/max_profit.js
PAGE := $(BUILD)/web/index.html
WEB_TOOLS := $(BUILD)/web/tools/package.json

wasm: $(WASM)
web: $(PAGE)

$(WASM): $(SINGLE_FILE) $(wildcard web/wasm/*)
	sh web/wasm/build.sh $< $(@D)

$(WEB_TOOLS): web/package.json
	mkdir -p $(@D) && cp $< $@ && npm install --silent --no-package-lock --ignore-scripts --prefix $(@D)

$(PAGE): $(WASM) $(WEB_TOOLS) sql/home_battery.sql $(shell find web -type f)
	NODE_PATH=$(abspath $(BUILD))/web/tools/node_modules node web/build.js $(BUILD) $@

screenshot: $(PAGE)
	NODE_PATH=$(abspath $(BUILD))/web/tools/node_modules node web/screenshot.js \
	  "$$(command -v chromium)" $< docs/page.png
