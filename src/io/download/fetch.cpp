// The addresses follow the GO Consortium's pages on downloads and on citing it, and NCBI's README for its
// gene files.
#include "ontosim/io/fetch.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/dates.hpp"
#include "base/limits.hpp"
#include "base/message.hpp"
#include "io/data_sets/data_folders.hpp"
#include "io/download/downloader.hpp"
#include "io/sources/source_file.hpp"
#include "io/writers/json.hpp"

namespace ontosim {
namespace {

namespace fs = std::filesystem;

// The release that renamed every file of annotations.
constexpr std::string_view kRenaming = "2026-06-19";

struct Plan {
  std::string name;
  /// Without a taxon, for an organism that only has a code.
  Organism organism;
  /// The names of its annotations since the renaming, the better first.
  std::vector<std::string> files;
  std::string release_url;
};

bool consists_of(std::string_view text, std::string_view also) {
  return std::ranges::all_of(text, [&](char c) {
    return (fold(c) >= 'a' && fold(c) <= 'z') || (c >= '0' && c <= '9') ||
           also.find(c) != std::string_view::npos;
  });
}

std::string release_url(const FetchOptions& options) {
  const std::vector<std::string_view> date = split_list(options.release, '-');
  if (!options.release.empty() && (options.release.size() != kRenaming.size() || date.size() != 3 ||
                                   date[0].size() != 4 || !std::ranges::all_of(date, all_digits)))
    throw UsageError(message("{} takes a date such as 2024-01-17, not {}.", option("release"),
                             in_quotes(options.release)));
  std::string base = options.base_url;
  if (base.empty())
    base = options.release.empty() ? "https://current.geneontology.org" : "https://release.geneontology.org";
  if (!base.starts_with("http://") && !base.starts_with("https://"))
    throw UsageError(message("{} must start with https:// or http://. For files that you have, use {}.",
                             option("base_url"), command_named("index")));
  while (base.ends_with('/')) base.pop_back();
  return options.release.empty() ? base : base + "/" + options.release;
}

std::string_view code_of(std::string_view file) { return file.substr(0, file.find('-')); }

Plan plan_of(const FetchOptions& options) {
  const std::string typed = folded(options.organism);
  const bool names_file = typed.ends_with("-mod") || typed.ends_with("-uniprot");
  const std::string_view code = names_file ? code_of(options.organism) : options.organism;
  const auto known = std::ranges::find_if(organisms(), [&](const Organism& organism) {
    return typed == organism.name || organism_of(typed) == &organism ||
           equal_folded(code, code_of(organism.file));
  });
  const bool is_code = code.size() >= 3 && code.size() <= 5 && consists_of(code, "") && !all_digits(code) &&
                       std::ranges::none_of(code, [](char c) { return c >= 'a'; });
  Plan plan{.name = typed, .files = {std::string(code) + "-uniprot"}, .release_url = release_url(options)};
  if (known != organisms().end() || !is_code) {
    plan.organism =
        known != organisms().end() ? *known : choose_row("organism", options.organism, organisms());
    plan.files = {std::string(plan.organism.file)};
    if (!names_file) plan.name = plan.organism.name;
    if (plan.organism.old_file == "ecocyc") plan.files.emplace_back("ECOLI-mod");
  }
  if (names_file) {
    plan.files = {fmt::format("{}{}", code_of(plan.files.front()), typed.substr(code.size()))};
    if (plan.files.front() != plan.organism.file) plan.organism.old_file = {};
  }
  if (!options.name.empty()) plan.name = options.name;
  if (!consists_of(plan.name, "-_.") || plan.name.starts_with('.') || plan.name.starts_with('-'))
    throw UsageError(
        message("{} starts with a letter or a digit, and may also hold - _ and .", option("name")));
  return plan;
}

[[noreturn]] void fail_download(std::span<const Downloaded> failures) {
  if (!failures.back().refused) {
    throw InputError(message("cannot download {}, in {} attempts. Try later, or name a mirror with {}.",
                             failures.back().failure, Downloader::kAttempts, option("base_url")));
  }
  std::vector<std::string> addresses;
  for (const Downloaded& failed : failures) addresses.push_back(failed.failure);
  const bool forbidden = std::ranges::find(failures, 403, &Downloaded::status) != failures.end();
  throw InputError(message(
      "cannot download {}.{} Check the organism and the release's date, name a mirror with {}, or download "
      "the files in a browser and give them to {}.",
      fmt::format("{}", fmt::join(addresses, ", nor ")),
      forbidden ? " GO's site answers 403 both for a missing file and for a client that it blocks." : "",
      option("base_url"), command_named("index")));
}

class ReleaseFiles {
 public:
  ReleaseFiles(const Plan& plan, const Downloader& downloader, Notes& notes)
      : plan_(plan), downloader_(downloader), notes_(notes) {}

  /// The text of a file of metadata; empty if there is none.
  std::string metadata(std::string_view file) const {
    const Downloaded found = downloader_.get(fmt::format("{}/metadata/{}", plan_.release_url, file));
    return found.path.empty() ? "" : Input(found.path).read_all(limits::kInMemoryBytes);
  }

  std::string ontology() {
    std::vector<Downloaded> failures;
    for (const char* file : {"go-basic.obo", "go.obo", "gene_ontology.obo"}) {
      if (ontology_.empty()) ontology_ = download(fmt::format("ontology/{}", file), failures);
    }
    if (ontology_.empty()) fail_download(failures);
    return ontology_;
  }

  // The old addresses still serve the last files from before the renaming. So one is only taken for a release
  // that is known to be as old.
  std::string annotations(const std::string& date) {
    std::vector<Downloaded> failures;
    const std::string old_file = fmt::format("annotations/{}.gaf.gz", plan_.organism.old_file);
    const bool has_old_file = !plan_.organism.old_file.empty();
    if (has_old_file && !date.empty() && date < kRenaming) {
      std::string path = download(old_file, failures);
      if (!path.empty()) return path;
    }
    for (const std::string& file : plan_.files) {
      std::string path = download(fmt::format("annotations/gaf/{}.gaf.gz", file), failures);
      if (path.empty()) continue;
      file_ = file;
      if (file != plan_.files.front())
        notes_.push_back(caution(fmt::format("took {}, for want of {}", file, plan_.files.front())));
      return path;
    }
    if (has_old_file && date.empty() && failures.back().status == 404 && is_ontology_older()) {
      std::string path = download(old_file, failures);
      notes_.push_back(caution(
          fmt::format("took {}: this server's ontology is older than GO's renaming of its files", old_file)));
      if (!path.empty()) return path;
    }
    fail_download(failures);
  }

  /// A GAF has only symbols and one kind of ID. These give the others; a file that does not come is noted.
  std::vector<std::string> names(const std::string& base_url) const {
    std::vector<std::string> urls;
    const auto add_gpi = [&](std::string_view file) {
      urls.push_back(fmt::format("{}/annotations/{}.gpi.gz", plan_.release_url, file));
    };
    add_gpi(file_.empty() ? std::string(plan_.organism.old_file) : "gpi/" + file_);
    if (file_.ends_with("-mod")) add_gpi(fmt::format("gpi/{}-uniprot", code_of(file_)));
    if (!plan_.organism.gene_info.empty())
      urls.push_back(
          fmt::format("{}/gene/DATA/GENE_INFO/{}.gene_info.gz", base_url, plan_.organism.gene_info));
    std::vector<std::string> paths;
    for (const std::string& url : urls) {
      const Downloaded file = downloader_.get(url);
      if (file.path.empty())
        notes_.push_back(caution(message("some IDs may be unknown without {}; {} adds a file of them",
                                         file.failure, option("names"))));
      if (!file.path.empty()) paths.push_back(file.path);
    }
    return paths;
  }

 private:
  /// Empty if the server refuses the file.
  std::string download(const std::string& file, std::vector<Downloaded>& failures) const {
    Downloaded found = downloader_.get(plan_.release_url + "/" + file);
    if (!found.path.empty()) return found.path;
    failures.push_back(std::move(found));
    if (!failures.back().refused) fail_download(failures);
    return {};
  }

  bool is_ontology_older() {
    const Execution alone{.threads = 1};
    const std::string version = SourceFile(ontology(), {}, alone).read_ontology().release.ontology;
    const std::string date = iso_date(version.substr(version.rfind(' ') + 1));
    return !date.empty() && date < kRenaming;
  }

  const Plan& plan_;
  const Downloader& downloader_;
  Notes& notes_;
  std::string ontology_;
  /// That of the annotations; empty if they came by their old name.
  std::string file_;
};

std::string date_in_metadata(const std::string& text) {
  return iso_date(std::string_view(text).substr(std::min(text.find_first_of("0123456789"), text.size())));
}

std::string doi_in_metadata(const std::string& text) {
  constexpr std::size_t kLongest = 1000;
  const Json json = Json::parse(text.substr(0, kLongest), nullptr, false);
  const bool has_doi = json.is_object() && json.contains("doi") && json["doi"].is_string();
  return has_doi ? printable(json["doi"].get<std::string>()) : "";
}

void keep_earlier(const Fetched& fetched, const std::string& folder, Notes& notes) {
  if (!fs::exists(fetched.path)) return;
  std::string stamp = "earlier";
  try {
    const Release earlier = load({.data = fetched.path}).release();
    if (earlier.fingerprint == fetched.data.release().fingerprint) return;
    const std::string date =
        earlier.date.empty() ? earlier.ontology.substr(earlier.ontology.rfind(' ') + 1) : earlier.date;
    if (consists_of(date, "-_.")) stamp = date;
  } catch (const InputError& unreadable) {
    notes.push_back(caution(unreadable.message()));
  }
  std::string name = fmt::format("{}-{}", fetched.name, stamp);
  for (int copy = 2; fs::exists(data_set_path(folder, name)); ++copy)
    name = fmt::format("{}-{}-{}", fetched.name, stamp, copy);
  Output copy(data_set_path(folder, name));
  copy.write(Input(fetched.path).read_all(SIZE_MAX));
  copy.commit();
  notes.push_back(description(message("the earlier {} stays, as {}", fetched.name, option("data", name))));
}

}  // namespace

std::vector<std::string> fetchable_organisms() { return names_of(organisms()); }

Fetched fetch(const FetchOptions& options, const HttpClient& client, const Execution& execution,
              const Folders& folders) {
  const Plan plan = plan_of(options);
  const DataFolders data_folders(folders);
  const std::string folder = data_folders.make_users_folder();
  const Downloader downloader(client, execution);
  Notes notes;
  ReleaseFiles files(plan, downloader, notes);
  const std::string date =
      options.release.empty() ? date_in_metadata(files.metadata("date.txt")) : options.release;
  if (date.empty())
    notes.push_back(description("the server does not state its release's date, in metadata/date.txt"));

  Sources sources{.annotations = {files.annotations(date)}, .keep_objects = options.keep_objects};
  // Xenbase's file holds both frogs.
  if (plan.organism.old_file == "xenbase") sources.taxon = plan.organism.taxon;
  sources.ontology = files.ontology();
  sources.names = files.names(options.base_url.empty() ? "https://ftp.ncbi.nlm.nih.gov"
                                                       : release_url({.base_url = options.base_url}));
  sources.names.insert(sources.names.end(), options.names.begin(), options.names.end());
  if (plan.organism.name == "human") sources.names.push_back(data_folders.hgnc_path());

  DataSet::Contents contents = load(sources, execution).contents();
  contents.release.name = plan.name;
  contents.release.date = date;
  contents.release.doi = doi_in_metadata(files.metadata("release-archive-doi.json"));
  Fetched fetched{DataSet(std::make_shared<const DataSet::Contents>(std::move(contents))), plan.name,
                  data_set_path(folder, plan.name)};
  fetched.notes = fetched.data.notes();
  fetched.notes.insert(fetched.notes.end(), notes.begin(), notes.end());
  Output output(fetched.path);
  save(fetched.data, output);
  keep_earlier(fetched, folder, fetched.notes);
  output.commit();
  if (options.make_default) data_folders.write_default(plan.name);
  return fetched;
}

}  // namespace ontosim
