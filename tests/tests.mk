# make test             the tests: quick, and needing only what `make` needs
# make test-sanitize    the library under ASan and UBSan, then threads under TSan
# make test-hosts       one build on old and new SQLite versions
# make test-platforms   other compilers, processors, C libraries and Windows
# make test-packages    each way to install, from outside the checkout
# make test-tools       the examples for pandas, SQLAlchemy, sqlite-utils, Datasette and node:sqlite
# make test-highs       batteries on random years of prices, against the HiGHS solver
# make test-dask        the totals of many files and of DataFrames, on a Dask scheduler and two workers
# make test-wasm        the SQL tests on the WebAssembly build, in Node
# make test-web         the page, in Chromium
# make test-firefox     its main paths, in Firefox
# make fuzz             each fuzz target for FUZZ_SECONDS; fuzz-short is the seeded run of CI
# make coverage         line and branch coverage of ext/, which must reach a threshold
# make lint             formatters, linters and type checks
# make bench            speed, memory, growth and limits
# make bench-peers      the same work in DuckDB, Polars, NumPy and HiGHS
# make bench-dask       the totals of Parquet and CSV files, on one Dask worker and on two
# make bench-web        the page on a file of 1M rows

.PHONY: test test-checked test-sanitize test-hosts test-platforms test-packages test-tools \
  test-highs test-dask test-wasm test-web test-firefox fuzz fuzz-short coverage lint bench \
  bench-peers bench-dask bench-web

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
ifeq ($(MAKELEVEL) $(MAKECMDGOALS),0 test)
  MAKEFLAGS += -j$(JOBS)
endif

# The slowest first, so that the cores finish together.
PROGRAMS := many_trades faults large_batteries clock_changes houses long_series returns solvers \
  time_limits spellings local_times plans batteries frames fast_rows money extreme_batteries \
  sorting logarithms products parts row_lengths fast_paths threads loading arrays choice
CHECKS := -DMAX_PROFIT_CHECKED
CHECKED := $(BUILD)/tests/checked.$(SUFFIX)
SMALL_ROW_LIMIT := 1000
SMALL_LIMITS := $(BUILD)/tests/small_limits.$(SUFFIX)
TEST_FLAGS := -D_POSIX_C_SOURCE=200809L -DSMALL_ROW_LIMIT=$(SMALL_ROW_LIMIT)
TEST_ENVIRONMENT = BUILD=$(BUILD) EXTENSION=$(LOADABLE) PROGRAMS="$(PROGRAMS)" JOBS=$(JOBS) \
  CHECKED=$(CHECKED) SMALL_LIMITS=$(SMALL_LIMITS) VERSION=$(VERSION) MAKE="$(MAKE_COMMAND)"
# INSTRUMENT holds the flags of a sanitizer or of coverage. The references are built without them.
LINK_TEST = mkdir -p $(@D) && $(COMPILE) $(TEST_FLAGS) $(INSTRUMENT) $(filter tests/%.c %.o,$^) \
  -o $@ $(shell cat $(BUILD)/sqlite.library) -ldl $(LDFLAGS)

$(BUILD)/tests/%.o: tests/c/%.c $(wildcard tests/c/*.h) $(BUILD)/sqlite.headers
	@mkdir -p $(@D) && $(COMPILE) $(TEST_FLAGS) -c $< -o $@

HARNESS := $(BUILD)/tests/harness.o $(BUILD)/sqlite.library $(wildcard tests/c/*.h)
.SECONDARY: $(BUILD)/tests/harness.o

$(BUILD)/tests/%: tests/c/%.c $(HARNESS)
	@$(LINK_TEST)
$(BUILD)/tests/frames $(BUILD)/tests/parts: $(BUILD)/tests/market.o
$(addprefix $(BUILD)/tests/,solvers plans long_series many_trades): \
  $(BUILD)/tests/market.o $(BUILD)/tests/replay.o
$(addprefix $(BUILD)/tests/,batteries large_batteries extreme_batteries): \
  $(addprefix $(BUILD)/tests/,battery_case.o battery_reference.o battery_replay.o)
$(BUILD)/tests/houses: $(addprefix $(BUILD)/tests/,house_case.o house_reference.o simplex.o)
$(BUILD)/tests/clock_changes $(BUILD)/tests/local_times: $(BUILD)/tests/system_zones.o
$(BUILD)/tests/clock_changes: $(addprefix $(BUILD)/tests/,night_case.o night_reference.o)
$(BUILD)/tests/arrays $(BUILD)/tests/products $(BUILD)/tests/fast_rows: $(HEADERS) $(SOURCES)
$(BUILD)/tests/fast_paths $(BUILD)/tests/logarithms: $(HEADERS) $(SOURCES)
$(BUILD)/tests/choice: $(BUILD)/tests/unhidden.o

$(BUILD)/bench/%: tests/bench/%.c $(HARNESS)
	@$(LINK_TEST)

# Each variant of the library is optimised only as far as its tests repay.
VARIANT = mkdir -p $(@D) && $(COMPILE) $< -o $@

$(CHECKED): $(SINGLE_FILE) $(BUILD)/sqlite.headers
	@$(VARIANT) -O1 $(INSTRUMENT) $(CHECKS) -fPIC $(SHARED) $(LDFLAGS)

$(SMALL_LIMITS): $(SINGLE_FILE) $(BUILD)/sqlite.headers
	@$(VARIANT) $(INSTRUMENT) -O0 $(CHECKS) -DROW_LIMIT=$(SMALL_ROW_LIMIT) -DSTEPS_BETWEEN_POLLS=2 \
	  -DSTEPS_BETWEEN_TIME_CHECKS=2 -fPIC $(SHARED) $(LDFLAGS)

# With a call at every basic block, and with polls.c between it and SQLite.
$(BUILD)/tests/traced.o: $(SINGLE_FILE) $(BUILD)/sqlite.headers
	@$(VARIANT) -c -O1 -DSQLITE_CORE -fsanitize-coverage=trace-pc -DSTEPS_BETWEEN_POLLS=64 \
	  -Dsqlite3_prepare_v2=traced_prepare -Dsqlite3_aggregate_context=traced_context
$(BUILD)/tests/polls: $(BUILD)/tests/traced.o

$(BUILD)/tests/layers_only.o: $(SINGLE_FILE) $(BUILD)/sqlite.headers
	@$(VARIANT) -c -Og -DSQLITE_CORE -DPENALISED_TOTAL_LIMIT=MONEY_ZERO
$(BUILD)/tests/many_trades: $(BUILD)/tests/layers_only.o

# For tests that call the functions that the single file hides.
$(BUILD)/tests/unhidden.c: $(SINGLE_FILE)
	@mkdir -p $(@D) && sed -e '/^#define SINGLE_FILE/d' -e '/^#define INTERNAL static/d' $< > $@
$(BUILD)/tests/unhidden.o: $(BUILD)/tests/unhidden.c $(BUILD)/sqlite.headers
	@$(VARIANT) -c $(INSTRUMENT) -O0

PROGRAM_FILES := $(addprefix $(BUILD)/tests/,$(PROGRAMS))
CHECKED_FILES := $(CHECKED) $(SMALL_LIMITS) $(PROGRAM_FILES) $(BUILD)/tests/mock_host

test: $(LOADABLE) $(BUILD)/tests/polls $(CHECKED_FILES)
	@$(TEST_ENVIRONMENT) sh tests/run.sh

test-checked: $(CHECKED_FILES)
	@$(TEST_ENVIRONMENT) EXTENSION=$(CHECKED) sh tests/run.sh

SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
test-sanitize:
	@PRELOAD=$$(gcc -print-file-name=libasan.so) \
	  $(MAKE) -s test-checked BUILD=$(BUILD)/asan CC=gcc INSTRUMENT="$(SANITIZE)"
	@$(MAKE) -s $(BUILD)/tsan/max_profit.so $(BUILD)/tsan/tests/threads BUILD=$(BUILD)/tsan CC=gcc \
	  CFLAGS="-O0 -g1 -fsanitize=thread"
	setarch -R $(BUILD)/tsan/tests/threads $(BUILD)/tsan/max_profit.so

test-hosts: $(LOADABLE) $(PROGRAM_FILES)
	@$(TEST_ENVIRONMENT) sh tests/hosts.sh

test-platforms: $(LOADABLE) $(STATIC) $(PROGRAM_FILES)
	@$(TEST_ENVIRONMENT) sh tests/platforms.sh

test-packages: dist wheel npm sqlpkg $(BUILD)/sqlite.shell
	@$(TEST_ENVIRONMENT) sh tests/packages.sh

test-tools: wheel npm
	@$(TEST_ENVIRONMENT) sh tests/tools.sh

test-highs: $(LOADABLE)
	@$(TEST_ENVIRONMENT) sh tests/highs.sh

test-dask: $(LOADABLE)
	@$(TEST_ENVIRONMENT) sh tests/dask.sh

test-wasm: $(WASM) $(WEB_TOOLS) $(LOADABLE) $(BUILD)/sqlite.shell
	@$(TEST_ENVIRONMENT) sh tests/wasm.sh

WEB_ENVIRONMENT = $(TEST_ENVIRONMENT) NODE_PATH=$(abspath $(BUILD))/web/tools/node_modules

test-web: $(PAGE) $(LOADABLE) $(BUILD)/sqlite.shell
	@$(WEB_ENVIRONMENT) sh tests/web.sh tests/web/run.js $(TOPICS)

test-firefox: $(PAGE) $(LOADABLE) $(BUILD)/sqlite.shell
	@$(WEB_ENVIRONMENT) sh tests/web.sh tests/web/firefox.js

FUZZ_SECONDS ?= 300
FUZZERS := $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/fuzz/*.c))
# A seeded run repeats only if no address steers it, by the stack's depth or through use_cmp.
COMPILE_FUZZER = clang $(SANITIZE) -fsanitize=fuzzer -fno-sanitize-coverage=stack-depth $(CHECKS) \
  -DSQLITE_CORE $$(cat $(BUILD)/sqlite.headers)

$(BUILD)/fuzz/library.o: $(BUILD)/tests/unhidden.c $(BUILD)/sqlite.headers
	@mkdir -p $(@D) && $(COMPILE_FUZZER) -c $< -o $@

$(BUILD)/fuzz/%: tests/fuzz/%.c $(wildcard tests/fuzz/*.h) $(BUILD)/fuzz/library.o $(BUILD)/sqlite.library
	@$(COMPILE_FUZZER) $(filter %.c %.o,$^) -o $@ $(shell cat $(BUILD)/sqlite.library)

fuzz: $(FUZZERS)
	@$(TEST_ENVIRONMENT) sh tests/fuzz/run.sh "-max_total_time=$(FUZZ_SECONDS)" $^

# One input of `calls` runs about 30 queries.
fuzz-short: $(FUZZERS)
	@$(TEST_ENVIRONMENT) sh tests/fuzz/run.sh "-seed=1 -use_cmp=0 -runs=50000" $(filter-out %/calls,$^)
	@$(TEST_ENVIRONMENT) sh tests/fuzz/run.sh "-seed=1 -use_cmp=0 -runs=20000" $(filter %/calls,$^)

# Threads would race on the counters.
coverage:
	@rm -rf $(BUILD)/coverage
	@$(MAKE) -s test-checked BUILD=$(BUILD)/coverage CC=gcc INSTRUMENT="-O0 --coverage" \
	  PROGRAMS="$(filter-out threads,$(PROGRAMS))"
	rm $(BUILD)/coverage/tests/fast_paths*.gc* # its copy of wide.h is the portable one
	gcovr --branches --exclude-branches-by-pattern '.*ASSERT.*' --filter ext/ --print-summary \
	  --fail-under-line 99.5 --fail-under-branch 98 $(BUILD)/coverage

lint: $(SINGLE_FILE) $(WEB_TOOLS)
	@WARNINGS="$(WARNINGS)" TEST_FLAGS="$(TEST_FLAGS)" $(TEST_ENVIRONMENT) sh tests/lint.sh

bench: $(LOADABLE) $(BUILD)/bench/speed $(BUILD)/bench/growth
	@$(BUILD)/bench/speed $(LOADABLE)
	@$(BUILD)/bench/growth $(LOADABLE)
	@$(TEST_ENVIRONMENT) sh tests/bench/workers.sh

bench-peers: $(LOADABLE)
	@$(TEST_ENVIRONMENT) sh tests/bench/peers.sh

bench-dask: $(LOADABLE)
	@$(TEST_ENVIRONMENT) sh tests/bench/dask.sh

bench-web: $(PAGE)
	@$(WEB_ENVIRONMENT) node tests/bench/web.js
