# Programs that only the tests need. Run from the project's root.
#   build/checked/answers   answers requests natively, under the sanitizers
#   build/fuzz/NAME_fuzz    a libFuzzer target of tests/fuzz
include core/Makefile

CLANG ?= clang

build/checked/answers: build/checked/tests/core/answers.o build/checked/libyose.a
	$(CC) $(SANITIZE) $^ -lm -o $@

build/fuzz/%.o: %.c
	@mkdir -p $(@D)
	$(CLANG) $(FLAGS) -Itests $(SANITIZE) -fsanitize=fuzzer-no-link -c $< -o $@

build/fuzz/%_fuzz: build/fuzz/tests/fuzz/%_fuzz.o $(call objects,fuzz,$(SOURCES))
	$(CLANG) $(SANITIZE) -fsanitize=fuzzer $^ -o $@
