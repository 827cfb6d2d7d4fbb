HARNESS := tests/c/harness.c tests/c/harness.h $(BUILD)/sqlite.library
LINK_TEST = mkdir -p $(@D) && $(COMPILE) -D_POSIX_C_SOURCE=200809L $(filter %.c,$^) -o $@ \
  $(shell cat $(BUILD)/sqlite.library) $(LDFLAGS)

$(BUILD)/bench/%: tests/bench/%.c $(HARNESS)
	@$(LINK_TEST)
