// Linked into a copy of the command line. ONTOSIM_TARGET=N keeps it from the N best instruction sets.
#include <hwy/targets.h>

#include <cstdlib>
#include <string>

namespace {

const bool kForced = [] {
  const char* skipped = std::getenv("ONTOSIM_TARGET");
  std::int64_t targets = hwy::SupportedTargets();
  // Better targets have lower bits, and the last one always works.
  for (int i = skipped == nullptr ? 0 : std::stoi(skipped); i > 0 && (targets & (targets - 1)) != 0; --i)
    targets &= targets - 1;
  hwy::SetSupportedTargetsForTest(targets);
  return true;
}();

}  // namespace
