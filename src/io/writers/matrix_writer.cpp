#include <fmt/format.h>

#include <fmt/compile.h>
#include <filesystem>

#include "base/number_format.hpp"
#include "io/writers/cells.hpp"
#include "ontosim/io/writers.hpp"

namespace ontosim {
namespace {

std::string joined(std::span<const std::string> labels, Format format) {
  std::string text;
  for (const std::string& label : labels) {
    if (&label != labels.data()) text += separator_of(format);
    append_cell(text, label, format);
  }
  return text;
}

// Nothing is written before the engine has accepted the job and calls begin().
class TextWriter final : public MatrixWriter {
 public:
  TextWriter(Output& output, Format format, MatrixLabels labels, Provenance provenance)
      : output_(output), format_(format), labels_(std::move(labels)), provenance_(std::move(provenance)) {
    output_.require_space(labels_.rows.size() * labels_.columns.size() * (kShortScoreLength + 1));
  }

  std::size_t bytes_per_score() const override { return kShortScoreLength + 2; }

  void begin(unsigned workers) override {
    texts_.resize(workers);
    const std::string columns = joined(labels_.columns, format_);
    if (format_ != Format::json)
      return output_.write(fmt::format("{}{}{}\n", labels_.corner, separator_of(format_), columns));
    std::string head = open_json(provenance_);
    std::vector<std::string> shares(labels_.explained_variance.size());
    for (std::size_t i = 0; i < shares.size(); ++i)
      append_number(shares[i], labels_.explained_variance[i], ColumnKind::score, "null");
    if (!shares.empty()) head += fmt::format("  \"explained_variance\": [{}],\n", fmt::join(shares, ","));
    output_.write(fmt::format("{}  \"rows\": [{}],\n  \"columns\": [{}],\n  \"{}\": [", head,
                              joined(labels_.rows, format_), columns, labels_.name));
  }

  void take(const Band& band, unsigned worker) override {
    std::string text = std::move(texts_[worker]);
    text.clear();
    text.reserve(band.scores.values().size() * bytes_per_score());
    for (std::size_t i = 0; i < band.scores.rows; ++i) {
      const std::size_t row = band.first_row + i - labels_.first_row;
      if (format_ == Format::json) {
        text += row == 0 ? "\n    [" : ",\n    [";
      } else {
        append_cell(text, labels_.rows[row], format_);
        text += separator_of(format_);
      }
      if (format_ == Format::json) {
        append_exact_scores(text, band.scores.row(i));
      } else {
        append_scores(text, band.scores.row(i));
      }
      text.back() = format_ == Format::json ? ']' : '\n';
    }
    texts_[worker] = std::move(text);
  }

  void commit(const Band& /*band*/, unsigned worker) override { output_.write(texts_[worker]); }

  void finish() override {
    if (format_ == Format::json) output_.write("\n  ]\n}\n");
  }

 private:
  // With the fewest digits that give the same float back.
  static void append_exact_scores(std::string& text, std::span<const float> scores) {
    std::array<char, 32> digits{};
    for (const float score : scores) {
      if (std::isfinite(score)) {
        text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{},"), score));
      } else {
        text += "null,";
      }
    }
  }

  // Each score is followed by a separator.
  void append_scores(std::string& text, std::span<const float> scores) const {
    constexpr std::size_t kCell = kShortScoreLength + 1;
    const char separator = separator_of(format_);
    std::array<char, 256 * kCell> chunk;
    std::size_t used = 0;
    const auto flush = [&] {
      text.append(chunk.data(), used);
      used = 0;
    };
    for (const float score : scores) {
      if (used == chunk.size()) flush();
      if (write_short_score(&chunk[used], score)) {
        chunk[used + kShortScoreLength] = separator;
        used += kCell;
      } else {
        flush();
        append_number(text, score, ColumnKind::score, missing_in(format_));
        text += separator;
      }
    }
    flush();
  }

  Output& output_;
  Format format_;
  MatrixLabels labels_;
  Provenance provenance_;
  std::vector<std::string> texts_;
};

// NumPy's format 1.0: a magic string, a 16-bit length, and a Python literal padded to a multiple of 64 bytes.
std::string npy_header(std::size_t rows, std::size_t columns) {
  constexpr std::size_t kLength = 128;
  std::string header("\x93NUMPY\x01\x00", 8);
  header += {static_cast<char>(kLength - 10), 0};
  header += fmt::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}, {}), }}", rows, columns);
  header.resize(kLength - 1, ' ');
  return header + '\n';
}

class NpyWriter final : public MatrixWriter {
 public:
  NpyWriter(Output& output, const MatrixLabels& labels, const OpenBeside& open_beside)
      : output_(output), header_(npy_header(labels.rows.size(), labels.columns.size())) {
    output_.reserve(header_.size() + labels.rows.size() * labels.columns.size() * sizeof(float));
    if (!output.is_file()) return;
    for (const auto& [extension, names] :
         {std::pair(".rows.txt", labels.rows), std::pair(".columns.txt", labels.columns)}) {
      std::string text;
      for (const std::string& name : names) {
        append_cell(text, name, Format::tsv);
        text += '\n';
      }
      open_beside(std::filesystem::path(output.path()).replace_extension(extension).string()).write(text);
    }
  }

  void begin(unsigned /*workers*/) override { output_.write(header_); }

  void commit(const Band& band, unsigned /*worker*/) override {
    output_.write({reinterpret_cast<const char*>(band.scores.data), band.scores.values().size_bytes()});
  }

  void finish() override {}

 private:
  Output& output_;
  std::string header_;
};

}  // namespace

std::unique_ptr<MatrixWriter> matrix_writer(Output& output, Format format, const MatrixLabels& labels,
                                            const Provenance& provenance, const OpenBeside& open_beside) {
  if (format == Format::npy) return std::make_unique<NpyWriter>(output, labels, open_beside);
  return std::make_unique<TextWriter>(output, format, labels, provenance);
}

}  // namespace ontosim
