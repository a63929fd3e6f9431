// Between Python's values and the core's.
#pragma once

#include <nanobind/nanobind.h>

#include "ontosim/command/request.hpp"

namespace ontosim::python {

namespace nb = nanobind;
using Texts = std::vector<std::string>;

/// A label from a file need not be UTF-8.
nb::object to_str(std::string_view text);
nb::list to_list(const Texts& texts);
/// Each as its kind, text, count and examples.
nb::list to_list(const Notes& notes);
/// Each column as its name, whether it counts, its numbers or codes, and the texts that codes stand for.
nb::list to_columns(ResultTable table);
nb::object to_array(std::vector<std::uint32_t> values);
std::string from_bytes_object(const nb::bytes& bytes);

/// `options` has a keyword, a value and whether that is a default. _core.pyi lists the types of values. The
/// request views their arrays.
Request request_of(std::string command, const nb::list& options);

}  // namespace ontosim::python
