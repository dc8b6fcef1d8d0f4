#include "query/bindings/js/boundary.hpp"

#include <cstdint>
#include <cstring>
#include <exception>
#include <new>

namespace ladder::js {

std::string_view Arguments::next() {
  std::uint32_t size = 0;
  std::memcpy(&size, rest_.data(), sizeof size);
  const std::string_view text = rest_.substr(sizeof size, size);
  rest_.remove_prefix(sizeof size + size);
  return text;
}

int current_failure() noexcept {
  constexpr int out_of_memory = 100;  // As in the C API.
  constexpr int internal = 101;
  try {
    throw;
  } catch (const Error& error) {
    output = error.what();
    return -static_cast<int>(error.code());
  } catch (const std::bad_alloc&) {
    return -out_of_memory;
  } catch (const std::exception& error) {
    output = error.what();
    return -internal;
  }
}

/// Keeps the first `size` bytes of the input, or adds to them, and returns their address.
int LADDER_EXPORT(input_room)(std::size_t size) {
  return attempt([=](Arguments) {
    input.resize(size);
    return reinterpret_cast<std::uintptr_t>(input.data());
  });
}

const char* LADDER_EXPORT(output_data)() { return output.data(); }
std::size_t LADDER_EXPORT(output_size)() { return output.size(); }

}  // namespace ladder::js
