// Reusable scratch memory for the engine.
#pragma once

#include <cstddef>
#include <memory>

namespace ontosim {

/// Asks the system to back fresh memory with huge pages, where it is large enough.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// Uninitialised floats, aligned to a cache line. A large buffer asks for huge pages, because first
/// touching it in small ones costs more than the arithmetic done on it.
class Buffer {
 public:
  /// At least `count` floats. What the buffer held is lost if it has to grow.
  float* reserve(std::size_t count);
  float* data() const { return memory_.get(); }

 private:
  struct Release {
    std::size_t bytes;
    void operator()(float* memory) const;
  };
  std::unique_ptr<float, Release> memory_{nullptr, Release{0}};
};

}  // namespace ontosim
