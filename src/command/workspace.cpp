#include <algorithm>
#include <deque>
#include <mutex>

#include "ontosim/command/request.hpp"

namespace ontosim {

struct Workspace::Recent {
  template <class Key, class Value>
  using Cache = std::deque<std::pair<Key, Value>>;

  std::mutex mutex;
  Cache<ModelOptions, Model> models;
  Cache<std::pair<const Model::Contents*, MeasureOptions>, Similarity> similarities;

  // Nobody waits for the lock: the child of a fork may find it taken for ever.
  template <class Key, class Value, class Make>
  Value get(Cache<Key, Value>& cache, const Key& key, const Make& make) {
    constexpr std::size_t kCapacity = 8;
    if (const std::unique_lock lock(mutex, std::try_to_lock); lock) {
      const auto found = std::ranges::find(cache, key, &std::pair<Key, Value>::first);
      if (found != cache.end()) return found->second;
    }
    Value value = make();
    if (const std::unique_lock lock(mutex, std::try_to_lock); lock) {
      cache.emplace_front(key, value);
      if (cache.size() > kCapacity) cache.pop_back();
    }
    return value;
  }
};

Workspace::Workspace(DataSet data) : data_(std::move(data)), recent_(std::make_shared<Recent>()) {}

Model Workspace::model(const ModelOptions& options, const Execution& execution) const {
  return recent_->get(recent_->models, options, [&] { return Model(data_, options, execution); });
}

// A cached similarity keeps its model alive, so the address is not reused.
Similarity Workspace::similarity(const Model& model, const MeasureOptions& options) const {
  return recent_->get(recent_->similarities, std::pair(&model.contents(), options),
                      [&] { return Similarity(model, options); });
}

}  // namespace ontosim
