# The short way in. CMakePresets.json holds the build itself.
.PHONY: all demo test sanitize fuzz lint format interfaces bench install current deb wheel r clean
.NOTPARALLEL:

# R names the compiler so too, and ccache shares objects only under one name.
export CXX

PREFIX ?= /usr/local
ONTOSIM := build/bin/ontosim
VENV := build/venv
CXX_FILES = $(shell find include src bench cli cmake python r/src tests tools -name '*.cpp' -o -name '*.hpp')

all:
	@tools/install-packages build
	@test -f build/build.ninja || cmake --preset release
	@cmake --build --preset release

demo: all
	$(ONTOSIM) threshold --example --data human-2022 --report build/threshold.html
	@echo; echo "The report is in build/threshold.html."

$(VENV)/ready: tests/requirements.txt
	@tools/install-packages python
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r tests/requirements.txt
	@touch $@

test: $(VENV)/ready
	@tools/install-packages build test r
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

# Finds land in build/fuzz. For example: make fuzz TARGETS=obo SECONDS=600
TARGETS ?= $(notdir $(wildcard tests/fuzz/corpus/*))
SECONDS ?= 180
fuzz:
	@tools/install-packages build test fuzz
	cmake --preset fuzz
	cmake --build --preset fuzz
	cd build/fuzz && for target in $(TARGETS); do mkdir -p corpus/$$target && ONTOSIM_FUZZ_TARGET=$$target \
	  bin/ontosim-fuzz -max_total_time=$(SECONDS) -timeout=10 corpus/$$target ../../tests/fuzz/corpus/$$target || exit; done

lint: $(VENV)/ready
	@tools/install-packages build test r lint
	clang-format --dry-run --Werror $(CXX_FILES)
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy
	$(VENV)/bin/python tools/check_layers.py
	shellcheck .ci/run tools/install-packages r/configure r/cleanup
	Rscript -e 'found <- unlist(lapply(c("bench", "r"), lintr::lint_dir), FALSE); print(found); quit(status = length(found) > 0)'
	cmake --preset test
	$(VENV)/bin/python tools/tidy.py

format: $(VENV)/ready
	clang-format -i $(CXX_FILES)
	$(VENV)/bin/ruff format

# Writes Python's signatures, and R's functions and help pages, from the options that the core declares.
interfaces: $(VENV)/ready
	cmake --preset test
	cmake --build --preset test --target ontosim-describe
	$(VENV)/bin/python tools/interfaces/generate.py

# For example: make bench BENCH="--only genes --no-peers"
bench: $(VENV)/ready
	@tools/install-packages build test r bench
	cmake --preset test
	cmake --build --preset test
	mkdir -p build/R && R CMD INSTALL --library=build/R r
	$(VENV)/bin/python bench/run.py $(BENCH)

# With CURRENT=yes, the packages also hold GO's current human and mouse releases, and that human is their
# default. For example: make deb wheel r CURRENT=yes FETCH="--base-url https://mirror.example.org"
CURRENT_DATA := $(CURDIR)/build/current
ifeq ($(CURRENT),yes)
export ONTOSIM_EXTRA_DATA := $(CURRENT_DATA)
install deb wheel r: current
endif

current: all
	rm -rf "$(CURRENT_DATA)"
	ONTOSIM_DATA="$(CURRENT_DATA)" $(ONTOSIM) fetch human --default $(FETCH)
	ONTOSIM_DATA="$(CURRENT_DATA)" $(ONTOSIM) fetch mouse $(FETCH)

install: all
	cmake --install build --prefix $(PREFIX)

deb: all
	@tools/install-packages test
	cpack --config build/CPackConfig.cmake -B dist

wheel: $(VENV)/ready
	@tools/install-packages build
	rm -rf build/wheel
	$(VENV)/bin/pip wheel --no-deps --wheel-dir build/wheel .
	PATH="$(CURDIR)/$(VENV)/bin:$$PATH" auditwheel repair --wheel-dir dist build/wheel/*.whl

r:
	@tools/install-packages build r
	rm -rf build/r-package && mkdir -p build dist && cp -RL r build/r-package
	$(if $(ONTOSIM_EXTRA_DATA),cp -R "$(ONTOSIM_EXTRA_DATA)" build/r-package/inst/bundled)
	cd dist && R CMD build ../build/r-package

clean:
	rm -rf build build-* dist
