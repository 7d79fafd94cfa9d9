#pragma once

#include "support/files.hpp"
#include "support/pictures.hpp"
#include "window/process.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <functional>
#include <memory>

namespace marchland::test {

using Json = nlohmann::json;

struct Pixel {
    double x = 0;
    double y = 0;
};

enum class Button : std::uint8_t { left = 1, middle = 2, right = 3 };

/// Plays the real program in a real window, on an X server of its own, with real clicks and keys
/// from xdotool. It sees the game through `--report`. Each action returns once the game has
/// drawn its effect; whatever does not happen within a minute throws.
class WindowTest : public testing::Test {
protected:
    /// Starts the game, after ending the one that runs. Its home folder stays for the whole test.
    void start(std::vector<std::string> arguments = {}, std::vector<std::string> environment = {});
    /// The game's exit status, once it has ended.
    int wait_for_exit();
    /// Kills it without warning.
    void crash() { game_->kill(); }
    void TearDown() override;

    /// What the game says of its latest frame.
    [[nodiscard]] Json report();
    Json wait_until(std::string_view what, const std::function<bool(const Json&)>& condition);
    /// Until the report has `value` at a JSON pointer such as "/units/0/status".
    Json wait_for(const std::string& pointer, const Json& value);

    [[nodiscard]] Pixel pixel_of(Cell cell);
    /// A point of the control with that id, from 0 to 1 along it.
    [[nodiscard]] Pixel pixel_of(const std::string& control, double along = 0.5);

    void move_to(Pixel pixel);
    void click(Pixel pixel, Button button = Button::left, int times = 1);
    void click(Cell cell, Button button = Button::left) { click(pixel_of(cell), button); }
    void click(const std::string& control) { click(pixel_of(control)); }
    void drag(Pixel from, Pixel to, Button button = Button::left);
    /// In xdotool's words: "F2", "space", "ctrl+z", "Escape".
    void press(const std::string& key);
    /// ASCII only.
    void type(const std::string& text);
    /// Runs a program on the game's display, and returns what it printed.
    std::string run(std::vector<std::string> command);
    /// The X window's id.
    [[nodiscard]] std::string window();

    [[nodiscard]] Scratch& home() { return home_; }
    /// The game's data folder, inside `home()`.
    [[nodiscard]] std::filesystem::path data() const { return home_ / "data/marchland"; }

private:
    void act(std::vector<std::string> words, std::size_t inputs);

    Scratch home_;
    std::unique_ptr<Process> game_;
};

} // namespace marchland::test
