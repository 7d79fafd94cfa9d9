/// Writing JSON that reads well and diffs well.
///
///     json::Writer out;
///     out.begin_object(json::Layout::lines).key("name").value(name).key("at").value(cell).end();
///     write_file(file, out.finish());
///
/// A writer owns its text and is for one thread. It takes time linear in that text. The caller
/// keeps to JSON's grammar; only an `Extra` that is not JSON makes it throw a `Fault`.
#pragma once

#include <marchland/io/json.hpp>

namespace marchland::io::json {

enum class Layout : std::uint8_t {
    flat,   ///< on one line, with all that it holds
    lines,  ///< a line for each item
    wrapped ///< as many items on a line as fit
};

class Writer {
public:
    Writer& begin_object(Layout layout = Layout::flat);
    Writer& begin_list(Layout layout = Layout::flat);
    /// Closes the innermost list or object.
    Writer& end();
    Writer& key(std::string_view name);

    template <std::integral T> Writer& value(T number) {
        if constexpr (std::is_same_v<T, bool>) {
            return literal(number ? "true" : "false");
        } else {
            return literal(std::to_string(number));
        }
    }
    /// The shortest text that reads back as the same number; null if it is not finite.
    Writer& value(double number);
    /// Bytes that are not UTF-8 become U+FFFD.
    Writer& value(std::string_view text);
    Writer& value(Cell cell);
    /// A copy without comments: flat if it is short, else a line for each item.
    Writer& value(Value other);
    Writer& null() { return literal("null"); }
    /// Text that is JSON already.
    Writer& literal(std::string_view text);

    /// Adds to the open object those keys of `unknown` that it does not have yet.
    Writer& extra(const Extra& unknown);

    /// The text, ending in a newline. The writer is empty afterwards.
    [[nodiscard]] std::string finish();

private:
    struct Level {
        Layout layout;
        char closer;
        bool empty;
        std::size_t first_key; ///< in `keys_`
    };

    Writer& open(char opener, char closer, Layout layout);
    void separate(std::size_t width);
    void new_line();

    std::string text_;
    std::vector<Level> levels_;
    std::vector<std::string> keys_; ///< of the open objects
    std::size_t line_start_ = 0;
    bool after_key_ = false;
};

} // namespace marchland::io::json
