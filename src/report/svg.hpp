// Shapes and text on a white canvas. Units are pixels from the top left corner.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/markup.hpp"

namespace ontosim {

/// Okabe and Ito's palette, which people with any common colour blindness can tell apart.
namespace colour {
constexpr std::string_view kBlue = "#0072B2";
constexpr std::string_view kOrange = "#E69F00";
constexpr std::string_view kVermilion = "#D55E00";
constexpr std::string_view kGreen = "#009E73";
constexpr std::string_view kSky = "#56B4E9";
constexpr std::string_view kPurple = "#CC79A7";
constexpr std::string_view kInk = "#222222";
constexpr std::string_view kGrey = "#666666";
constexpr std::string_view kFaint = "#E3E3E3";
constexpr std::string_view kWhite = "#FFFFFF";
}  // namespace colour

/// The colour mixed with white: all white at 0, and unchanged at 1.
std::string tint(std::string_view colour, double strength);

struct Point {
  double x;
  double y;
};

struct Stroke {
  std::string_view colour = colour::kInk;
  double width = 1;
  bool dashed = false;
};

enum class Anchor { start, middle, end };

constexpr double kFontSize = 12;
/// In font sizes.
constexpr double kLineSpacing = 1.17;

struct Lettering {
  Anchor anchor = Anchor::start;
  double size = kFontSize;
  std::string_view colour = colour::kInk;
  /// Reading upwards.
  bool upright = false;
  bool bold = false;
};

/// A generous estimate for Arial and fonts like it.
double text_width(std::string_view text, double size = kFontSize);
/// The text, or its two ends around an ellipsis if it would be wider than `width`.
std::string fitted(std::string_view text, double width, double size = kFontSize);

/// Lines that are broken after spaces, hyphens, slashes and underscores. One long word can still be too wide.
std::vector<std::string> wrapped(std::string_view text, double width, double size = kFontSize);
/// At most `most` lines, none of them too wide.
std::vector<std::string> wrapped_and_fitted(std::string_view text, double width, std::size_t most,
                                            double size = kFontSize);

class Svg {
 public:
  Svg(double width, double height, std::string_view title);

  void line(Point from, Point to, const Stroke& stroke = {});
  void polyline(std::span<const Point> points, const Stroke& stroke);
  /// A tip shows when the pointer rests on the shape.
  void rect(Point corner, Point size, std::string_view fill, std::string_view outline = "none",
            std::string_view tip = {});
  void dot(Point centre, double radius, std::string_view fill, std::string_view tip = {});
  void ring(Point centre, double radius, const Stroke& stroke);
  void path(const std::string& outline, std::string_view fill);
  /// The same, with sharp edges, so that neighbouring cells show no seams.
  void cells(const std::string& outline, std::string_view fill);
  /// Centred on its point across the direction of reading.
  void text(Point at, std::string_view text, const Lettering& lettering = {}, std::string_view tip = {});

  /// One below the other, centred on the point.
  void text_lines(Point at, std::span<const std::string> lines, const Lettering& lettering,
                  std::string_view tip);

  pugi::xml_node root() const { return root_; }

 private:
  std::unique_ptr<pugi::xml_document> document_ = std::make_unique<pugi::xml_document>();
  pugi::xml_node root_;
};

}  // namespace ontosim
