// A raw vector that is made only when R reads it, as saveRDS() does. R has no other hook before serialising.
#pragma once

#include <cpp11.hpp>
// After R's own headers, which it needs.
#include <R_ext/Altrep.h>

#include <algorithm>
#include <functional>
#include <string>

namespace ontosim::r {

class LazyBytes {
 public:
  using Make = std::function<std::string()>;

  static void register_class(DllInfo* library) {
    altrep_class_ = R_make_altraw_class("lazy_bytes", "ontosim", library);
    R_set_altrep_Length_method(altrep_class_, [](SEXP self) { return Rf_xlength(bytes_of(self)); });
    R_set_altvec_Dataptr_method(
        altrep_class_, [](SEXP self, Rboolean /*writeable*/) -> void* { return RAW(bytes_of(self)); });
  }

  static cpp11::sexp from(Make make) {
    const cpp11::external_pointer<Make> maker(new Make(std::move(make)));
    return cpp11::safe[R_new_altrep](altrep_class_, maker, R_NilValue);
  }

 private:
  // No exception may pass through R. The vector is then empty, which its readers refuse.
  static std::string made_by(SEXP self) noexcept {
    try {
      return (*static_cast<Make*>(R_ExternalPtrAddr(R_altrep_data1(self))))();
    } catch (const std::exception&) {
      return {};
    }
  }

  static SEXP bytes_of(SEXP self) {
    if (Rf_isNull(R_altrep_data2(self)) != 0) {
      const std::string bytes = made_by(self);
      R_set_altrep_data2(self, Rf_allocVector(RAWSXP, std::ssize(bytes)));
      std::ranges::copy(bytes, RAW(R_altrep_data2(self)));
    }
    return R_altrep_data2(self);
  }

  static inline R_altrep_class_t altrep_class_;
};

}  // namespace ontosim::r
