# The short way in. CMakePresets.json holds the build itself.
.PHONY: all demo test sanitize fuzz lint format bench install clean
.NOTPARALLEL:

PREFIX ?= /usr/local
ONTOSIM := build/bin/ontosim
VENV := build/venv
CXX_FILES = $(shell find include src cli tests -name '*.cpp' -o -name '*.hpp')

all:
	@tools/install-packages build
	@test -f build/build.ninja || cmake --preset release
	@cmake --build --preset release

demo: all
	$(ONTOSIM) threshold --example --report build/threshold.html
	@echo; echo "The report is in build/threshold.html."

$(VENV)/ready: tests/requirements.txt
	@tools/install-packages python
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r tests/requirements.txt
	@touch $@

test: $(VENV)/ready
	@tools/install-packages build test
	cmake --preset test
	cmake --build --preset test
	ctest --preset test
	$(VENV)/bin/pytest -n 2

sanitize: $(VENV)/ready
	@tools/install-packages build test
	cmake --preset sanitize
	cmake --build --preset sanitize
	ctest --preset sanitize
	$(VENV)/bin/pytest tests/cli -n 2 --program=build/sanitize/bin/ontosim -m "not optimised"

lint: $(VENV)/ready
	@tools/install-packages build test lint
	clang-format --dry-run --Werror $(CXX_FILES)
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy
	$(VENV)/bin/python tools/check_layers.py
	shellcheck .ci/run tools/install-packages
	Rscript -e 'found <- lintr::lint_dir("bench"); print(found); quit(status = length(found) > 0)'
	cmake --preset test
	$(VENV)/bin/python tools/tidy.py

format: $(VENV)/ready
	clang-format -i $(CXX_FILES)
	$(VENV)/bin/ruff format

# Finds land in build/fuzz. For example: make fuzz TARGETS=obo SECONDS=600
TARGETS ?= $(notdir $(wildcard tests/fuzz/corpus/*))
SECONDS ?= 180
fuzz:
	@tools/install-packages build test fuzz
	cmake --preset fuzz
	cmake --build --preset fuzz
	cd build/fuzz && for target in $(TARGETS); do mkdir -p corpus/$$target && ONTOSIM_FUZZ_TARGET=$$target \
	  bin/ontosim-fuzz -max_total_time=$(SECONDS) -timeout=10 corpus/$$target ../../tests/fuzz/corpus/$$target || exit; done

# For example: make bench BENCH="--only genes --no-peers"
bench: all $(VENV)/ready
	@tools/install-packages bench
	$(VENV)/bin/python bench/run.py $(BENCH)

install: all
	cmake --install build --prefix $(PREFIX)

clean:
	rm -rf build
