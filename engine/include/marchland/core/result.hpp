/// Errors as values.
///
/// A `Result` owns what it holds and is as thread-safe as that. Asking it for
/// the side it does not hold throws `std::bad_variant_access`.
#pragma once

#include <string>
#include <utility>
#include <variant>

namespace marchland {

/// What is wrong with some input. `file` and `place` are empty where there is none.
struct Error {
    std::string file;
    std::string place; ///< such as "line 3, column 7" or "units[2].at"
    std::string cause;

    /// "file: place: cause"
    [[nodiscard]] std::string message() const {
        std::string text;
        for (const std::string* part : {&file, &place}) {
            if (!part->empty()) {
                text += *part;
                text += ": ";
            }
        }
        return text + cause;
    }
};

/// A `T`, or the reason why there is none. `Result<>` only tells whether something worked.
template <class T = std::monostate> class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : content_(std::move(value)) {}
    Result(Error error) : content_(std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }

    [[nodiscard]] T& operator*() & { return std::get<0>(content_); }
    [[nodiscard]] const T& operator*() const& { return std::get<0>(content_); }
    [[nodiscard]] T&& operator*() && { return std::get<0>(std::move(content_)); }
    [[nodiscard]] T* operator->() { return &std::get<0>(content_); }
    [[nodiscard]] const T* operator->() const { return &std::get<0>(content_); }
    [[nodiscard]] const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<T, Error> content_;
};

} // namespace marchland
