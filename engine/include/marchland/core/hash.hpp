/// A fingerprint of a state, the same on every platform. It finds divergence, not forgery.
///
/// A hasher is a plain value for one thread. It takes time linear in what is added and cannot fail.
#pragma once

#include <marchland/core/cell.hpp>
#include <marchland/core/random.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace marchland {

enum class Hash : std::uint64_t {};

class Hasher {
public:
    template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
    constexpr void add(T value) {
        state_ = Random(state_ ^ static_cast<std::uint64_t>(value)).next();
    }

    constexpr void add(Cell cell) {
        add(cell.x);
        add(cell.y);
    }

    constexpr void add(std::string_view text) {
        add(text.size());
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
    }

    [[nodiscard]] constexpr Hash result() const { return Hash{state_}; }

private:
    std::uint64_t state_ = 0;
};

/// Sixteen hexadecimal digits.
inline std::string to_string(Hash hash) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (unsigned shift = 64; shift > 0; shift -= 4) {
        text += digits[(static_cast<std::uint64_t>(hash) >> (shift - 4)) & 15U];
    }
    return text;
}

} // namespace marchland
