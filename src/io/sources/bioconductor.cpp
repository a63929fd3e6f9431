// Bioconductor's SQLite files (the schemas of AnnotationDbi and AnnotationForge).
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <filesystem>
#include <map>
#include <memory>

#include "base/strings.hpp"
#include "io/sources/readers.hpp"

namespace ontosim {
namespace {

class Database {
 public:
  using Cells = std::span<const std::string_view>;

  explicit Database(const std::string& path) : path_(path) {
    sqlite3* opened = nullptr;
    // An absolute path cannot be taken for a URI.
    const int status = sqlite3_open_v2(std::filesystem::absolute(path).c_str(), &opened,
                                       SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    if (status != SQLITE_OK) fail();
    // Only stored tables are read: a view is a program, and need not end.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    query(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND "
        "t.rootpage > 0",
        [&](Cells cells) { columns_[folded(cells[0])].push_back(folded(cells[1])); });
  }

  const std::map<std::string, std::vector<std::string>>& tables() const { return columns_; }

  /// The first of the columns, separated by spaces, that the table has; empty if none.
  std::string_view column(const std::string& table, std::string_view candidates) const {
    const auto found = columns_.find(table);
    for (const std::string_view name : split_list(candidates, ' ')) {
      if (found != columns_.end() && std::ranges::find(found->second, name) != found->second.end())
        return name;
    }
    return {};
  }

  void query(const std::string& sql, const std::function<void(Cells)>& take) const {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &prepared, nullptr) != SQLITE_OK) fail();
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    std::vector<std::string_view> cells(static_cast<std::size_t>(sqlite3_column_count(prepared)));
    int status = SQLITE_OK;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(prepared, static_cast<int>(i)));
        cells[i] = text == nullptr ? "" : text;
      }
      take(cells);
    }
    if (status != SQLITE_DONE) fail();
  }

  std::string metadata(std::string_view name) const {
    std::string value;
    if (columns_.contains("metadata"))
      query(fmt::format("SELECT value FROM metadata WHERE name = '{}'", name),
            [&](Cells cells) { value = cells[0]; });
    return value;
  }

 private:
  [[noreturn]] void fail() const {
    throw InputError(
        fmt::format("cannot read the database {}: {}. Give the whole, uncompressed file by its name.", path_,
                    sqlite3_errmsg(handle_.get())));
  }

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, sqlite3_close};
  std::map<std::string, std::vector<std::string>> columns_;
};

struct OrgGene {
  std::string id;
  std::string symbol;
  std::string description;
  std::string aliases;
  std::string references;
};

// Where the schemas of different organisms keep a gene's names. Every table has the key _id.
struct NameTable {
  std::string_view tables;
  std::string_view columns;
  std::string OrgGene::*field;
  std::string_view prefix;
};

constexpr std::array kNameTables{
    NameTable{"gene_info", "symbol", &OrgGene::symbol, ""},
    NameTable{"sgd", "gene_name", &OrgGene::symbol, ""},
    NameTable{"gene_info", "gene_name genename", &OrgGene::description, ""},
    NameTable{"alias gene2alias", "alias_symbol alias", &OrgGene::aliases, "|"},
    NameTable{"ensembl", "ensembl_id ensembl", &OrgGene::references, "|Ensembl:"},
    NameTable{"uniprot", "uniprot_id uniprot", &OrgGene::references, "|UniProtKB:"},
    NameTable{"entrez_genes", "gene_id entrezid", &OrgGene::references, "|NCBIGene:"},
    NameTable{"sgd", "sgd_id", &OrgGene::references, "|SGD:"},
    NameTable{"mgi", "mgi_id", &OrgGene::references, "|MGI:"},
    NameTable{"flybase", "flybase_id", &OrgGene::references, "|FB:"},
    NameTable{"wormbase", "wormbase_id", &OrgGene::references, "|WB:"},
    NameTable{"zfin", "zfin_id", &OrgGene::references, "|ZFIN:"}};

using OrgGenes = std::map<std::string, OrgGene, std::less<>>;

OrgGenes org_genes(const Database& database, const std::string& path) {
  // Yeast's genes go by their systematic names.
  const std::string table = database.column("sgd", "systematic_name").empty() ? "genes" : "sgd";
  const std::string_view id = database.column(table, "systematic_name gene_id gid");
  if (id.empty())
    throw InputError(fmt::format("{} is an SQLite database, but neither an OrgDb nor GO.sqlite.", path));
  OrgGenes genes;
  database.query(
      fmt::format("SELECT _id, coalesce({}, {}) FROM {}", id, table == "sgd" ? "sgd_id" : "''", table),
      [&](Database::Cells cells) { genes[std::string(cells[0])].id = cells[1]; });
  // makeOrgPackage() lets its user name the tables.
  const bool is_made_by_user = id == "gid";
  for (const NameTable& names : kNameTables) {
    for (const auto& entry : database.tables()) {
      const std::string& holder = entry.first;
      const std::string_view column = database.column(holder, names.columns);
      if (column.empty() || database.column(holder, "_id").empty() ||
          !(is_made_by_user || is_among(holder, names.tables)))
        continue;
      database.query(
          fmt::format("SELECT _id, {} FROM \"{}\"", column, boost::replace_all_copy(holder, "\"", "\"\"")),
          [&](Database::Cells cells) {
            const auto gene = genes.find(cells[0]);
            if (gene == genes.end() || cells[1].empty()) return;
            std::string& field = gene->second.*names.field;
            // A second symbol is an alias.
            if (names.field == &OrgGene::symbol && !field.empty() && field != cells[1])
              gene->second.aliases.append("|").append(cells[1]);
            if (field.empty() || !names.prefix.empty()) field.append(names.prefix).append(cells[1]);
          });
    }
  }
  return genes;
}

}  // namespace

bool is_go_db(const std::string& path) { return Database(path).tables().contains("go_term"); }

OntologyFile read_go_db(const std::string& path) {
  const Database database(path);
  OntologyFile file{OntologyBuilder(file_name(path)), "go", database.metadata("GOSOURCEDATE")};
  StringMap<Index> by_key;
  // The term "all" joins the three branches, and is no part of GO.
  const std::string terms =
      "t.go_id, t.term, t.definition, o.term_type FROM {} t JOIN go_ontology o USING (ontology) WHERE "
      "t.go_id != 'all'";
  for (const bool obsolete : {false, true}) {
    database.query(
        fmt::format(fmt::runtime("SELECT t.rowid, " + terms), obsolete ? "go_obsolete" : "go_term"),
        [&](Database::Cells cells) {
          if (!obsolete) by_key.emplace(cells[0], file.terms.size());
          file.terms.add({cells[1], cells[2], cells[3], cells[4], obsolete});
        });
  }
  if (file.terms.size() == 0) throw InputError(fmt::format("{} holds no term. Install GO.db again.", path));
  const auto term_at = [&](std::string_view key) {
    const auto found = by_key.find(key);
    return found == by_key.end() ? kNone : found->second;
  };
  const std::string_view synonym = database.column("go_synonym", "synonym").empty() ? "''" : "synonym";
  database.query(fmt::format("SELECT _id, secondary, {} FROM go_synonym", synonym),
                 [&](Database::Cells cells) {
                   const Index term = term_at(cells[0]);
                   if (term == kNone) return;
                   if (cells[1].empty())
                     return file.terms.add_synonym(term, cells[2], SynonymScope::unstated);
                   file.terms.link(term, TermLink::alternative_id, cells[1]);
                 });
  for (const std::string_view branch : {"bp", "mf", "cc"}) {
    database.query(fmt::format("SELECT _id, _parent_id, relationship_type FROM go_{}_parents", branch),
                   [&](Database::Cells cells) {
                     std::string relation(cells[2] == "isa" ? "is_a" : cells[2]);
                     std::ranges::replace(relation, ' ', '_');
                     const Index child = term_at(cells[0]);
                     const Index parent = term_at(cells[1]);
                     if (child != kNone && parent != kNone)
                       file.terms.link(child, TermLink::parent, file.terms.id_of(parent), relation);
                   });
  }
  return file;
}

std::string read_org_db(const std::string& path, GeneSink& genes) {
  const Database database(path);
  const OrgGenes known = org_genes(database, path);
  const std::string taxon = database.metadata(database.metadata("TAXID").empty() ? "Taxonomy ID" : "TAXID");
  const std::string central = database.metadata("CENTRALID");
  const auto record_of = [&](const OrgGene& gene) {
    return GeneRecord{central == "EG" || central == "ENTREZID" ? "NCBIGene" : "",
                      gene.id,
                      gene.symbol,
                      gene.description,
                      taxon,
                      gene.aliases,
                      gene.references};
  };
  // Some schemas have a table "go" with the rows of all three branches. The tables by branch are then not
  // needed.
  const bool by_branch = database.tables().contains("go_bp");
  for (const std::string_view table : split_list(by_branch ? "go_bp go_mf go_cc" : "go", ' ')) {
    const std::string_view term = database.column(std::string(table), "go_id go");
    if (term.empty()) continue;
    database.query(fmt::format("SELECT _id, {}, evidence FROM {}", term, table), [&](Database::Cells cells) {
      const auto gene = known.find(cells[0]);
      if (gene != known.end()) genes.annotate(record_of(gene->second), {cells[1], cells[2]});
    });
  }
  for (const auto& [key, gene] : known) genes.mention(record_of(gene));
  return database.metadata("GOEGSOURCEDATE");
}

}  // namespace ontosim
