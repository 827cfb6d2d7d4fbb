# make            the extension, the static library and the single file, in build/
# make demo       example queries; for your own file add CSV=file PRICE=column DAY=column (names or numbers)
# make test       the tests (tests/tests.mk has the slower checks and the benchmark)
# make web        a page that charts a price file (web/web.mk)
# make zones      remakes ext/time/tzdata.inc from Python's zoneinfo
# make install    to PREFIX, under DESTDIR (packaging/packages.mk has the packages)

BUILD ?= build
PREFIX ?= /usr/local
# Vectorising pairs the two words of an amount, and then waits to read them back.
CFLAGS ?= -O2 -fno-tree-slp-vectorize
SQLITE_DIR ?= build/sqlite
export CC CPPFLAGS SQLITE_DIR

VERSION := $(shell sed -n 's/.*define MAX_PROFIT_VERSION "\(.*\)"/\1/p' ext/max_profit.h)
MACHINE := $(shell $(CC) -dumpmachine)
SOURCES := ext/max_profit.c ext/host.c $(sort $(wildcard ext/*/*.c))
HEADERS := $(wildcard ext/*.h ext/*/*.h) ext/time/tzdata.inc
WARNINGS := -std=c99 -pedantic -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wvla

ifneq (,$(findstring darwin,$(MACHINE)))
  SUFFIX := dylib
  SHARED := -dynamiclib
else ifneq (,$(findstring mingw,$(MACHINE)))
  SUFFIX := dll
  SHARED := -shared -static-libgcc
else
  SUFFIX := so
  SHARED := -shared
endif

SINGLE_FILE := $(BUILD)/max_profit.c
LOADABLE := $(BUILD)/max_profit.$(SUFFIX)
STATIC := $(BUILD)/libmax_profit.a
COMPILE = $(CC) $(WARNINGS) $(CPPFLAGS) $$(cat $(BUILD)/sqlite.headers) $(CFLAGS)

.PHONY: all loadable zones demo install uninstall clean always
.DELETE_ON_ERROR:

all: $(LOADABLE) $(STATIC)
loadable: $(LOADABLE)

$(SINGLE_FILE): $(SOURCES) $(HEADERS) packaging/single_file.awk
	@mkdir -p $(@D)
	@awk -f packaging/single_file.awk $(SOURCES) > $@

$(LOADABLE): $(SINGLE_FILE) $(BUILD)/sqlite.headers
	$(COMPILE) -fPIC $(SHARED) $< -o $@ $(LDFLAGS)

$(STATIC): $(SINGLE_FILE) $(BUILD)/sqlite.headers
	$(COMPILE) -fPIC -DSQLITE_CORE -c $< -o $(BUILD)/max_profit.o
	$(AR) rcs $@ $(BUILD)/max_profit.o

# Rewrites the target only when its text changes. Each build/sqlite.* holds what find_sqlite.sh found.
record = { [ -f $@ ] && [ "$(1)" = "$$(cat $@)" ] || printf '%s\n' "$(1)" > $@; }
find_sqlite = mkdir -p $(@D) && found=$$(sh packaging/find_sqlite.sh $(1)) && $(call record,$$found)

# All that is compiled needs this file, so another CC rebuilds everything.
$(BUILD)/sqlite.headers: $(BUILD)/compiler
	@$(call find_sqlite,headers) && touch $@

$(BUILD)/compiler: always
	@mkdir -p $(@D) && $(call record,$$CC)

$(BUILD)/sqlite.shell: $(BUILD)/sqlite.headers always
	@$(call find_sqlite,shell)

$(BUILD)/sqlite.library: $(BUILD)/sqlite.shell
	@$(call find_sqlite,library "$$(cat $<)")

# A user's words reach the script through the environment, unexpanded, so that they stay text.
DEMO_SETTINGS := CSV PRICE DAY SYMBOL DECIMAL ZEROS DATES ZONE TIEBREAK
unexport $(DEMO_SETTINGS)
$(foreach name,$(DEMO_SETTINGS),$(eval export DEMO_$(name) := $$(value $(name))))

demo: $(LOADABLE) $(BUILD)/sqlite.shell
	@sh sql/demo/demo.sh "$$(cat $(BUILD)/sqlite.shell)" $(LOADABLE)

zones:
	@mkdir -p $(BUILD)
	$(PYTHON) packaging/make_zones.py > $(BUILD)/tzdata.inc && mv $(BUILD)/tzdata.inc ext/time/tzdata.inc

INCLUDEDIR ?= $(PREFIX)/include
LIBDIR ?= $(PREFIX)/lib

install: all
	install -d "$(DESTDIR)$(LIBDIR)" "$(DESTDIR)$(INCLUDEDIR)"
	install -m 755 $(LOADABLE) "$(DESTDIR)$(LIBDIR)"
	install -m 644 $(STATIC) "$(DESTDIR)$(LIBDIR)"
	install -m 644 ext/max_profit.h "$(DESTDIR)$(INCLUDEDIR)"

uninstall:
	rm -f "$(DESTDIR)$(LIBDIR)/$(notdir $(LOADABLE))" "$(DESTDIR)$(LIBDIR)/$(notdir $(STATIC))" \
	  "$(DESTDIR)$(INCLUDEDIR)/max_profit.h"

clean:
	rm -rf $(BUILD)

include packaging/packages.mk web/web.mk tests/tests.mk
