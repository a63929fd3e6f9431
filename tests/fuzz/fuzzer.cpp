// libFuzzer's entry. ONTOSIM_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdlib>

#include "base/strings.hpp"
#include "targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const kName = std::getenv("ONTOSIM_FUZZ_TARGET");
  static const auto& kTarget =
      ontosim::choose_row("target", kName == nullptr ? "" : kName, ontosim::fuzz::targets());
  ontosim::fuzz::accepts(kTarget, std::string(data, data + size));
  return 0;
}
