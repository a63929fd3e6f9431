#include "base/buffer.hpp"

#include <sys/mman.h>

#include <new>

namespace ontosim {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::align_val_t kCacheLine{64};

}  // namespace

void prefer_huge_pages(void* memory, std::size_t bytes) {
  constexpr std::size_t kPage = 4096;
  if (bytes >= kHugePage && std::align(kPage, kPage, memory, bytes) != nullptr)
    madvise(memory, bytes / kPage * kPage, MADV_HUGEPAGE);
}

// Large buffers bypass malloc, which may keep freed memory and so exceed the job's cap.
float* Buffer::reserve(std::size_t count) {
  std::size_t bytes = count * sizeof(float);
  if (bytes <= memory_.get_deleter().bytes) return data();
  memory_ = {nullptr, Release{0}};
  void* memory = nullptr;
  if (bytes < kHugePage / 2) {
    memory = ::operator new(bytes, kCacheLine);
  } else {
    bytes = (bytes + kHugePage - 1) / kHugePage * kHugePage;
    memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();  // NOLINT(performance-no-int-to-ptr)
    prefer_huge_pages(memory, bytes);
  }
  memory_ = {static_cast<float*>(memory), Release{bytes}};
  return data();
}

void Buffer::Release::operator()(float* memory) const {
  if (bytes < kHugePage) {
    ::operator delete(memory, kCacheLine);
  } else {
    munmap(memory, bytes);
  }
}

}  // namespace ontosim
