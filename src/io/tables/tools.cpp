// The headers are those of each tool's own manual or output.
#include "io/tables/tools.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "io/tables/cell_words.hpp"

namespace ontosim {
namespace {

// 0_n beside 0_p, or B_names beside B_pvals_adj.
bool fits_wide_scanpy(const Frame& frame) {
  return std::ranges::any_of(frame.headed("*n *names"), [&](std::size_t column) {
    const std::string_view header = frame.header(column);
    if (!header.ends_with("_n") && !header.ends_with("_names")) return false;
    return frame
        .first_headed(
            fmt::format("{0}p {0}pvals {0}pvalsadj", header_key(header.substr(0, header.rfind('_')))))
        .has_value();
  });
}

bool fits_rnk(const Frame& frame) { return folded(frame.name()).ends_with(".rnk"); }

bool has_positions(const Frame& frame, std::size_t start) {
  return !frame.has_header() && all_digits(frame.cell(0, start)) && all_digits(frame.cell(0, start + 1));
}

bool fits_gff3(const Frame& frame) {
  return has_positions(frame, 3) && frame.cell(0, 8).find('=') != std::string_view::npos;
}
bool fits_interproscan(const Frame& frame) {
  return has_positions(frame, 6) && all_digits(frame.cell(0, 2)) && frame.cell(0, 9).size() == 1;
}
bool fits_panther(const Frame& frame) {
  return !frame.has_header() && frame.cell(0, 0).find("|UniProtKB=") != std::string_view::npos;
}

// Any hand-made table may look like this one, so its rows are taken for predictions only under the tool's
// extension.
bool fits_annot(const Frame& frame) {
  const auto is_phrase = [](std::string_view cell) { return cell.find(' ') != std::string_view::npos; };
  const auto is_id = [](std::string_view cell) { return cell.starts_with("GO:") || cell.starts_with("EC:"); };
  return !frame.has_header() && frame.columns() == 3 && frame.share(1, is_id) > 0.5 &&
         frame.share(2, is_phrase) >= 0.5;
}
bool fits_named_annot(const Frame& frame) {
  return folded(frame.name()).ends_with(".annot") && !frame.has_header();
}

constexpr std::string_view kAdjusted =
    "padj fdr adjpval padjust padjusted adjustedpvalue pvaladj pvalsadj pfdrbh qvalue qval bh benjamini "
    "falsediscoveryrate "
    "*padj*|*fdr*|*adjp*|*adjustedp*|*qval*";
constexpr std::string_view kRaw = "pvalue pval pvals p puncorrected *log10p|*log10pval|*log10pvalue";
constexpr std::string_view kFold =
    "log2foldchange logfc log2fc logfoldchanges lfc *log2foldchange*|*log2fc*|*logfc*|log2ratio foldchange "
    "fc";
constexpr std::string_view kComparison = "contrast comparison cluster";

// clang-format off
constexpr std::array kGeneTools{
    Tool{.name = "cuffdiff", .signature = "testid sample1 sample2 qvalue", .gene = "gene geneid", .list = "sample1 sample2",
         .direction = "log2foldchange", .p_value = "qvalue", .raw_p_value = "pvalue", .skip = "status!=ok"},
    Tool{.name = "mageck", .signature = "id negfdr posfdr", .gene = "id", .direction = "*lfc", .p_value = "*fdr",
         .raw_p_value = "*pvalue", .traits = Tool::kWide},
    Tool{.name = "maxquant", .signature = "majorityproteinids peptides", .gene = "genenames majorityproteinids",
         .skip = "reverse=+ potentialcontaminant|contaminant=+ onlyidentifiedbysite=+"},
    Tool{.name = "seurat", .signature = "pvaladj avglog2fc|avglogfc|avgdiff", .list = "cluster contrast comparison",
         .direction = "avglog2fc avglogfc avgdiff", .p_value = "pvaladj", .raw_p_value = "pval",
         .traits = Tool::kMarkers | Tool::kPrefiltered},
    Tool{.name = "scanpy", .signature = "names pvalsadj", .gene = "names", .list = "group cluster",
         .direction = "logfoldchanges scores", .p_value = "pvalsadj", .raw_p_value = "pvals", .traits = Tool::kMarkers},
    Tool{.name = "scanpy", .fits = fits_wide_scanpy, .gene = "*names *n", .direction = "*logfoldchanges *l *scores *s",
         .p_value = "*pvalsadj *p *pvals", .traits = Tool::kMarkers | Tool::kWide},
    Tool{.name = "sleuth", .signature = "targetid pval qval", .gene = "ensgene extgene targetid", .list = kComparison,
         .direction = "b", .p_value = "qval", .raw_p_value = "pval"},
    Tool{.name = "geo2r", .signature = "id adjpval genesymbol", .gene = "genesymbol geneid", .list = kComparison,
         .direction = "logfc", .p_value = "adjpval", .raw_p_value = "pvalue"},
    Tool{.name = "deseq2", .signature = "log2foldchange padj", .list = kComparison, .direction = "log2foldchange",
         .p_value = "padj", .raw_p_value = "pvalue"},
    Tool{.name = "limma", .signature = "adjpval aveexpr|logfc", .list = kComparison, .direction = "logfc",
         .p_value = "adjpval", .raw_p_value = "pvalue"},
    Tool{.name = "edger", .signature = "logfc|logcpm pvalue|fdr", .list = kComparison, .direction = "logfc",
         .p_value = kAdjusted, .raw_p_value = "pvalue"},
    Tool{.name = "rnk", .fits = fits_rnk, .gene = "#1"},
    Tool{.list = kComparison, .direction = kFold, .p_value = kAdjusted, .raw_p_value = kRaw}};

constexpr std::array kTermTools{
    Tool{.name = "gsea", .signature = "name nes fdrqval gsbrfollowlinktomsigdb|size", .term = "name", .direction = "nes", .p_value = "fdrqval"},
    Tool{.name = "gseapy", .signature = "term nes fdrqval|fdr", .term = "term", .direction = "nes", .p_value = "fdrqval fdr"},
    Tool{.name = "enrichr", .signature = "term overlap adjustedpvalue", .term = "term", .list = "list cluster",
         .p_value = "adjustedpvalue"},
    Tool{.name = "fgsea", .signature = "pathway padj nes", .term = "pathway", .list = "list cluster", .direction = "nes",
         .p_value = "padj"},
    Tool{.name = "clusterprofiler", .signature = "id description padjust", .term = "id", .list = "cluster",
         .direction = "nes", .p_value = "padjust"},
    Tool{.name = "gprofiler", .signature = "termid|native source adjustedpvalue*|pvalue", .term = "termid native", .list = "query",
         .p_value = "adjustedpvalue* pvalue", .traits = Tool::kWide},
    Tool{.name = "gprofiler", .signature = "goid pval fdr phenotype", .term = "goid", .direction = "phenotype", .p_value = "fdr"},
    Tool{.name = "david", .signature = "category term pvalue benjamini", .term = "term", .p_value = "benjamini"},
    Tool{.name = "panther", .signature = "*reflist* *overunder", .term = "go* panther*", .direction = "*overunder",
         .p_value = "*fdr *pvalue", .traits = Tool::kWide},
    Tool{.name = "metascape", .signature = "term|go description logp", .term = "term go", .list = "genelist",
         .p_value = "logqvalue", .raw_p_value = "logp", .traits = Tool::kLog10},
    Tool{.name = "shinygo", .signature = "enrichmentfdr ngenes|genesinlist", .term = "url pathway functionalcategory",
         .p_value = "enrichmentfdr"},
    Tool{.name = "string", .signature = "termid termdescription falsediscoveryrate", .term = "termid",
         .direction = "direction", .p_value = "falsediscoveryrate"},
    Tool{.name = "revigo", .signature = "termid dispensability uniqueness", .term = "termid", .p_value = "log10pvalue value",
         .traits = Tool::kLog10},
    Tool{.name = "bingo", .signature = "goid corrpvalue", .term = "goid", .p_value = "corrpvalue"},
    Tool{.name = "go_mwu", .signature = "deltarank term padj", .term = "term", .direction = "deltarank", .p_value = "padj"},
    Tool{.name = "goatools", .signature = "go enrichment puncorrected", .term = "go", .direction = "enrichment",
         .p_value = "pfdrbh pfdr* pholm pbonferroni psidak", .raw_p_value = "puncorrected"},
    Tool{.name = "topgo", .signature = "goid annotated significant expected", .term = "goid", .list = "list cluster",
         .p_value = kAdjusted},
    Tool{.name = "goseq", .signature = "category overrepresentedpvalue", .term = "category", .list = "list cluster",
         .p_value = "padjoverrepresented padjustoverrepresented padj fdr", .raw_p_value = "overrepresentedpvalue"},
    Tool{.list = "list cluster query", .direction = "nes direction regulation", .p_value = kAdjusted, .raw_p_value = kRaw}};

constexpr std::string_view kSymbol = "hgncsymbol mgisymbol genesymbol symbol genename externalgenename genenamesprimary";

constexpr std::array kAnnotationTools{
    Tool{.name = "emapper", .signature = "seedortholog|seedeggnogortholog", .gene = "query queryname", .term = "gos goterms",
         .symbol = "preferredname predictedgenename", .traits = Tool::kPredicts | Tool::kListsAncestors},
    Tool{.name = "pannzer", .signature = "qpid goid", .gene = "qpid", .term = "goid", .traits = Tool::kPredicts | Tool::kBareTerms},
    Tool{.name = "pannzer", .signature = "qpid type id", .gene = "qpid", .term = "id", .skip = "type!=bp*|mf*|cc*",
         .traits = Tool::kPredicts | Tool::kBareTerms},
    Tool{.name = "bakta", .signature = "sequenceid locustag dbxrefs", .gene = "locustag", .term = "dbxrefs", .symbol = "gene",
         .traits = Tool::kPredicts},
    Tool{.name = "phytozome", .signature = "locusname transcriptname go", .gene = "locusname", .term = "go", .traits = Tool::kPredicts},
    Tool{.name = "hpo-genes", .signature = "ncbigeneid genesymbol hpoid", .gene = "ncbigeneid", .term = "hpoid", .symbol = "genesymbol"},
    Tool{.name = "biomart", .signature = "genestableid|ensemblgeneid", .gene = "genestableid ensemblgeneid", .symbol = kSymbol},
    Tool{.name = "uniprot", .signature = "entry geneontology*", .gene = "entry", .term = "geneontology*", .symbol = "genenamesprimary"},
    Tool{.name = "blast2go", .signature = "seqname go*", .gene = "seqname", .traits = Tool::kPredicts},
    Tool{.name = "blast2go", .fits = fits_named_annot, .gene = "#1", .term = "#2", .traits = Tool::kPredicts},
    Tool{.name = "blast2go", .fits = fits_annot, .gene = "#1", .term = "#2"},
    Tool{.name = "gff3", .fits = fits_gff3, .gene = "#9", .term = "#9"},
    Tool{.name = "interproscan", .fits = fits_interproscan, .gene = "#1", .term = "#14", .traits = Tool::kPredicts},
    Tool{.name = "panther", .fits = fits_panther, .gene = "#1"},
    Tool{.gene = "query queryname geneid gid entry gene genes ncbigeneid entrezid entrezgeneid locus locustag orf sequencename seqname "
                 "proteinid protein proteinaccession accession transcriptid transcript id genesymbol symbol genename",
         .symbol = kSymbol}};
// clang-format on

bool has_signature(const Tool& tool, std::span<const std::string> keys) {
  for (std::string_view rest = tool.signature; !rest.empty();) {
    const std::string_view pattern = rest.substr(0, rest.find(' '));
    if (std::ranges::none_of(keys, [&](const std::string& key) { return matches(key, pattern); }))
      return false;
    rest.remove_prefix(std::min(pattern.size() + 1, rest.size()));
  }
  return !tool.signature.empty();
}

std::span<const Tool> tools_of(Tool::Subject subject) {
  if (subject == Tool::Subject::genes) return kGeneTools;
  return subject == Tool::Subject::terms ? std::span<const Tool>(kTermTools) : kAnnotationTools;
}

struct RowCondition {
  std::string_view column;
  std::string_view value;
  bool is_negated;

  explicit RowCondition(std::string_view text) {
    const std::size_t sign = text.find('=');
    if (sign == 0 || sign == std::string_view::npos)
      throw UsageError(message("{} takes a condition such as 'Reverse=+' or 'status!=OK', not {}.",
                               option("skip_rows"), in_quotes(text)));
    is_negated = text[sign - 1] == '!';
    column = trim(text.substr(0, sign - (is_negated ? 1 : 0)));
    value = trim(text.substr(sign + 1));
  }
};

void skip_where(Frame& frame, std::size_t column, const RowCondition& condition, Tally& skipped) {
  const std::size_t before = frame.rows();
  const std::string pattern = folded(condition.value);
  frame.drop_rows([&](std::size_t row) {
    return matches(folded(frame.cell(row, column)), pattern) != condition.is_negated;
  });
  skipped.add(fmt::format("skipped, by column {}", frame.describe(column)), {}, before - frame.rows());
}

}  // namespace

const Tool& tool_of(const Frame& frame, Tool::Subject subject) {
  return *std::ranges::find_if(tools_of(subject), [&](const Tool& tool) {
    return tool.name.empty() || (tool.fits != nullptr ? tool.fits(frame) : has_signature(tool, frame.keys()));
  });
}

bool is_known_header(std::span<const std::string> keys) {
  using enum Tool::Subject;
  return std::ranges::any_of(std::array{genes, terms, annotations}, [&](Tool::Subject subject) {
    return std::ranges::any_of(tools_of(subject),
                               [&](const Tool& tool) { return has_signature(tool, keys); });
  });
}

void skip_rows(Frame& frame, const Tool& tool, std::span<const std::string> conditions, Notes& notes) {
  Tally skipped;
  for (const std::string_view text : split_list(tool.skip, ' ')) {
    const RowCondition condition(text);
    if (const auto column = frame.first_headed(condition.column))
      skip_where(frame, *column, condition, skipped);
  }
  for (const std::string& text : conditions) {
    const RowCondition condition(text);
    skip_where(frame, frame.find(std::string(condition.column)), condition, skipped);
  }
  skipped.report(frame.name() + ": ", "row", notes);
}

}  // namespace ontosim
