// The largest inputs that are read. Each is well above what users bring; docs/data.md lists them.
#pragma once

#include <cstddef>

namespace ontosim::limits {

constexpr std::size_t kLineBytes = std::size_t{16} << 20;
/// A table, a workbook's sheet or an ontology, uncompressed. Annotations in rows are streamed, and have no
/// limit.
constexpr std::size_t kInMemoryBytes = std::size_t{2} << 30;
constexpr std::size_t kDataSetBytes = std::size_t{16} << 30;
/// Real files decompress to at most about 30 times their size. The ratio counts from kRatioFromBytes on.
constexpr std::size_t kCompressionRatio = 300;
constexpr std::size_t kRatioFromBytes = std::size_t{128} << 20;
constexpr std::size_t kCells = 200'000'000;
constexpr std::size_t kColumns = 1'000'000;
constexpr std::size_t kJsonDepth = 64;
constexpr std::size_t kTerms = 3'000'000;
constexpr std::size_t kNamespaces = 1'000;
constexpr std::size_t kGenes = 5'000'000;
/// Pairs of an item and an ancestor in one job. All terms of GO have under a million.
constexpr std::size_t kAncestors = 200'000'000;

}  // namespace ontosim::limits
