#include "conversions.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "wording.hpp"

namespace ontosim::python {
namespace {

template <class T>
nb::object array_owning(std::vector<T> values) {
  auto* owned = new std::vector<T>(std::move(values));
  const nb::capsule owner(owned, [](void* vector) noexcept { delete static_cast<std::vector<T>*>(vector); });
  return nb::cast(nb::ndarray<nb::numpy, T>(owned->data(), {owned->size()}, owner));
}

MemoryTable table_of(nb::handle given) {
  using Numbers = nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
  MemoryTable table{nb::cast<std::string>(given[0]), nb::cast<Texts>(given[1]), {}};
  for (const nb::handle column : given[2]) {
    if (nb::isinstance<nb::list>(column)) {
      table.columns.emplace_back(nb::cast<Texts>(column));
    } else {
      const auto numbers = nb::cast<Numbers>(column, false);
      table.columns.emplace_back(MemoryTable::Numbers(numbers.data(), numbers.size()));
    }
  }
  return table;
}

OptionValue value_of(nb::handle given) {
  if (nb::isinstance<nb::bytes>(given)) return Typed{from_bytes_object(nb::borrow<nb::bytes>(given))};
  if (nb::isinstance<nb::str>(given)) return nb::cast<std::string>(given);
  if (nb::isinstance<nb::bool_>(given)) return nb::cast<bool>(given);
  if (nb::isinstance<nb::tuple>(given))
    return Weight{nb::cast<std::string>(given[0]), nb::cast<double>(given[1])};
  if (nb::isinstance<Calibration>(given)) return nb::cast<Calibration>(given);
  if (std::uint64_t whole = 0; nb::isinstance<nb::int_>(given) && nb::try_cast(given, whole)) return whole;
  return nb::cast<double>(given);
}

}  // namespace

nb::object to_str(std::string_view text) {
  return nb::steal(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

nb::list to_list(const Texts& texts) {
  nb::list list;
  for (const std::string& text : texts) list.append(to_str(text));
  return list;
}

nb::list to_list(const Notes& notes) {
  nb::list list;
  for (const Note& note : notes)
    list.append(nb::make_tuple(to_str(name_of(note.kind)), to_str(note.message.text(kWording)), note.count,
                               to_list(note.examples)));
  return list;
}

nb::object to_array(std::vector<std::uint32_t> values) { return array_owning(std::move(values)); }

nb::list to_columns(ResultTable table) {
  nb::list columns;
  for (ResultColumn& column : table) {
    const bool is_text = column.kind == ColumnKind::text;
    columns.append(nb::make_tuple(
        to_str(column.name), column.kind == ColumnKind::count,
        is_text ? array_owning(std::move(column.codes)) : array_owning(std::move(column.numbers)),
        is_text ? nb::object(to_list(column.levels)) : nb::none()));
  }
  return columns;
}

std::string from_bytes_object(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

Request request_of(std::string command, const nb::list& options) {
  constexpr std::size_t kPartsOfTable = 3;
  Request request{std::move(command), {}};
  for (const nb::handle given : options) {
    auto keyword = nb::cast<std::string>(given[0]);
    const nb::object value = given[1];
    const bool is_default = nb::cast<bool>(given[2]);
    if (nb::isinstance<nb::tuple>(value) && nb::len(value) == kPartsOfTable) {
      request.add_table(keyword, table_of(value), is_default);
    } else {
      request.options.push_back({std::move(keyword), value_of(value), is_default});
    }
  }
  return request;
}

}  // namespace ontosim::python
