// Builds a report from headings, text, tables and figures. It needs no network, and its script only sorts and
// filters tables.
#pragma once

#include <span>
#include <string_view>

#include "ontosim/report/reports.hpp"
#include "ontosim/tabulate/tables.hpp"
#include "report/svg.hpp"
#include "report/wording.hpp"

namespace ontosim {

class Page {
 public:
  /// `answer` is what the reader came for, and stands first.
  Page(std::string_view title, std::string_view answer);

  void heading(std::string_view text);
  void paragraph(std::string_view text);
  void facts(const Facts& facts);
  /// Rows beyond `most_rows` are counted instead of shown. With a `fold`, the table opens on a click on that
  /// text.
  void table(const Table& table, std::size_t most_rows, std::string_view fold = {});
  void figure(std::string name, const Svg& svg, std::string_view caption);
  std::size_t figures() const { return figures_.size(); }
  /// What the ontology says of the first few hundred of these terms, folded away.
  void glossary(const DataSet& data, std::span<const std::string> terms);
  /// A section, if any item is missing.
  void missing(std::span<const MissingItem> items);
  /// Ends with the methods paragraph, the notes and the options.
  Report finish(std::string_view methods, const Provenance& provenance);

 private:
  pugi::xml_document document_;
  pugi::xml_node body_;
  std::vector<Figure> figures_;
};

}  // namespace ontosim
