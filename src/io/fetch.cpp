#include "ontosim/io/fetch.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "base/limits.hpp"
#include "io/sources/source_file.hpp"

namespace ontosim {
namespace {

namespace fs = std::filesystem;

// The release that renamed every file of annotations.
constexpr std::string_view kRenaming = "2026-06-19";
constexpr int kAttempts = 3;

struct Plan {
  std::string name;
  std::vector<std::string> ontology_urls;
  std::vector<std::string> annotation_urls;
  /// Only for a file of several organisms.
  std::string taxon;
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
    throw UsageError(
        fmt::format("--release takes a date such as 2024-01-17, not {}.", in_quotes(options.release)));
  std::string base = options.base_url;
  if (base.empty())
    base = options.release.empty() ? "https://current.geneontology.org" : "https://release.geneontology.org";
  if (!base.starts_with("http://") && !base.starts_with("https://"))
    throw UsageError(
        "--base-url must start with https:// or http://. For files that you have, use `ontosim index`.");
  while (base.ends_with('/')) base.pop_back();
  return options.release.empty() ? base : base + "/" + options.release;
}

Plan plan_of(const FetchOptions& options) {
  const std::string typed = folded(options.organism);
  const auto found = std::ranges::find_if(organisms(), [&](const Organism& known) {
    return typed == known.name || typed == known.taxon ||
           equal_folded(typed, known.file.substr(0, known.file.find('-')));
  });
  const bool is_code = typed.size() >= 3 && typed.size() <= 5 && consists_of(typed, "") &&
                       !all_digits(typed) &&
                       std::ranges::none_of(options.organism, [](char c) { return c >= 'a'; });
  const std::string coded_file = options.organism + "-uniprot";
  Organism organism{typed, "", coded_file, ""};
  if (found != organisms().end()) {
    organism = *found;
  } else if (!is_code) {
    organism = choose_row("organism", options.organism, organisms());
  }

  const std::string base = release_url(options);
  Plan plan{options.name.empty() ? std::string(organism.name) : options.name};
  if (!consists_of(plan.name, "-_.") || plan.name.starts_with('.') || plan.name.starts_with('-'))
    throw UsageError("--name starts with a letter or a digit, and may also hold - _ and .");
  for (const char* file : {"go-basic.obo", "go.obo", "gene_ontology.obo"})
    plan.ontology_urls.push_back(fmt::format("{}/ontology/{}", base, file));
  plan.annotation_urls.push_back(fmt::format("{}/annotations/gaf/{}.gaf.gz", base, organism.file));
  if (!organism.old_file.empty())
    plan.annotation_urls.push_back(fmt::format("{}/annotations/{}.gaf.gz", base, organism.old_file));
  if (!options.release.empty() && options.release < kRenaming) std::ranges::reverse(plan.annotation_urls);
  if (organism.old_file == "xenbase") plan.taxon = organism.taxon;
  return plan;
}

class TemporaryFolder {
 public:
  TemporaryFolder() : path_((fs::temp_directory_path() / "ontosim-XXXXXX").string()) {
    if (mkdtemp(path_.data()) == nullptr)
      throw InputError(fmt::format("cannot make the folder {}. Set TMPDIR to another.", path_));
  }
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

// Why the body is not the whole of the wanted file; empty if it is. A server need not state a length.
std::string flaw_of(const std::string& path, const std::string& url, const Execution& execution) {
  try {
    LineReader lines(path, execution);
    lines.require_text();
    std::string_view line;
    if (!lines.next(line)) return "the body is empty";
    while (lines.next(line)) {
    }
    return lines.unterminated() && url.ends_with(".obo") ? "the body is cut off" : "";
  } catch (const InputError& error) {
    const std::string_view what = error.what();
    const std::string_view sentence = what.substr(std::min(path.size(), what.size()));
    return "the body" + std::string(sentence.substr(0, sentence.find(". ")));
  }
}

struct Attempt {
  /// Empty if the file is whole.
  std::string failure;
  /// Whether asking again is of no use.
  bool absent = false;
};

Attempt try_download(const std::string& url, const std::string& path, const HttpClient& client,
                     const Execution& execution) {
  const std::string stage = "downloading " + file_name(url);
  bool wanted = true;
  std::size_t bytes = 0;
  const auto progress = [&](double done) {
    std::error_code unwritten;
    if (const std::size_t size = fs::file_size(path, unwritten); !unwritten) bytes = size;
    wanted = wanted && (!execution.progress || execution.progress(stage, done));
    return wanted && bytes <= limits::kDataSetBytes;
  };
  const Reply reply =
      client({url, fmt::format("Mozilla/5.0 (compatible; ontosim/{})", version()), path, progress});
  if (!wanted) throw Cancelled();
  check_unpacked(url, bytes, SIZE_MAX, limits::kDataSetBytes);
  if (reply.status == 0) return {"no whole reply: " + reply.failure};
  // A store such as S3 answers 403 for a file that it lacks, and some sites answer with a page.
  if (reply.status != 200)
    return {fmt::format("HTTP {}", reply.status),
            reply.status < 500 && reply.status != 408 && reply.status != 429};
  const std::string flaw = flaw_of(path, url, execution);
  return {flaw, flaw.find("web page") != std::string::npos};
}

// Returns the file of the first address that gives one.
std::string download_any(std::span<const std::string> urls, const TemporaryFolder& folder,
                         const HttpClient& client, const Execution& execution) {
  std::vector<std::string> failures;
  for (const std::string& url : urls) {
    std::string path = folder.path() + "/" + file_name(url);
    Attempt attempt = try_download(url, path, client, execution);
    for (int tried = 1; tried < kAttempts && !attempt.failure.empty() && !attempt.absent; ++tried) {
      std::this_thread::sleep_for(std::chrono::milliseconds(500 * tried));
      attempt = try_download(url, path, client, execution);
    }
    if (attempt.failure.empty()) return path;
    failures.push_back(fmt::format("{} ({})", url, attempt.failure));
    if (!attempt.absent)
      throw InputError(
          fmt::format("cannot download {}, in {} attempts. Try later, or name a mirror with --base-url.",
                      failures.back(), kAttempts));
  }
  throw InputError(fmt::format(
      "cannot download {}. Check the organism and the release's date, name a mirror with --base-url, or "
      "download the files in a browser and give them to `ontosim index`.",
      fmt::join(failures, ", nor ")));
}

void keep_earlier(const Fetched& fetched, Notes& notes) {
  if (!fs::exists(fetched.path)) return;
  std::string stamp = "earlier";
  try {
    const Release earlier = load({.data = fetched.path}).release();
    if (earlier.fingerprint == fetched.data.release().fingerprint) return;
    const std::string date = earlier.ontology.substr(earlier.ontology.rfind(' ') + 1);
    if (consists_of(date, "-_.")) stamp = date;
  } catch (const InputError& unreadable) {
    notes.emplace_back(unreadable.what());
  }
  std::string name = fmt::format("{}-{}", fetched.name, stamp);
  for (int copy = 2; fs::exists(fetched_path(name)); ++copy)
    name = fmt::format("{}-{}-{}", fetched.name, stamp, copy);
  Output copy(fetched_path(name));
  copy.write(Input(fetched.path).read_all(SIZE_MAX));
  copy.commit();
  notes.push_back(fmt::format("the earlier {} stays, as --data {}", fetched.name, name));
}

}  // namespace

std::vector<std::string> fetchable_organisms() { return names_of(organisms()); }

Fetched fetch(const FetchOptions& options, const HttpClient& client, const Execution& execution) {
  const Plan plan = plan_of(options);
  std::error_code error;
  fs::create_directories(data_folder(), error);
  if (error)
    throw InputError(fmt::format("cannot make the folder {}: {}. Set ONTOSIM_DATA to another.", data_folder(),
                                 error.message()));

  const TemporaryFolder folder;
  Sources sources{.taxon = plan.taxon};
  sources.annotations = {download_any(plan.annotation_urls, folder, client, execution)};
  sources.ontology = download_any(plan.ontology_urls, folder, client, execution);
  Fetched fetched{load(sources, execution), plan.name, fetched_path(plan.name)};
  fetched.notes = fetched.data.notes();
  Output output(fetched.path);
  save(fetched.data, output);
  keep_earlier(fetched, fetched.notes);
  output.commit();
  return fetched;
}

}  // namespace ontosim
