#include "cli/command_line.hpp"

#include "cli/command.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace marchland::cli {
namespace {

constexpr int input_at_fault = 1;
constexpr int wrong_usage = 2;

/// In the order in which `--help` lists them.
constexpr std::array subcommands{
    path_command,     //
    pathmap_command,  //
    run_command,      //
    route_command,    //
    check_command,    //
    convert_command,  //
    scen_command,     //
    skirmish_command, //
};

struct Entry {
    std::unique_ptr<Command> command;
    Usage usage = command->usage();
};

void add_option(CLI::App& app, const Option& option) {
    const auto take = [&option](const std::string& text) {
        try {
            option.take(text);
        } catch (const WrongUsage& wrong) {
            throw WrongUsage(option.name + ": " + wrong.what());
        }
    };
    const bool positional = !option.name.starts_with('-');
    CLI::Option* added = nullptr;
    if (option.value.empty() && !positional) {
        added = app.add_flag_callback(
            option.name, [take] { take({}); }, option.help);
    } else {
        const auto take_each = [take](const CLI::results_t& values) {
            std::for_each(values.begin(), values.end(), take);
            return true;
        };
        added = app.add_option(option.name, CLI::callback_t(take_each), option.help);
        added->multi_option_policy(option.repeatable ? CLI::MultiOptionPolicy::TakeAll
                                                     : CLI::MultiOptionPolicy::TakeLast);
        added->option_text(positional ? " "
                                      : option.value + (option.required ? " (required)" : ""));
    }
    added->required(option.required);
    if (!option.needs.empty()) {
        added->needs(option.needs);
        added->option_text(option.value.empty() ? " " : option.value);
    }
}

std::string list_of_commands(std::span<const Entry> entries) {
    constexpr std::size_t name_width = 11;
    std::string text = "Commands, which need no display (marchland COMMAND --help tells more):\n";
    for (const Entry& entry : entries) {
        const std::string& name = entry.usage.name;
        text +=
            "  " + name + std::string(name_width - name.size(), ' ') + entry.usage.summary + '\n';
    }
    return text + '\n';
}

/// The subcommand that `arguments` name, which is taken out of them. Options may come before it.
Entry* take_subcommand(std::vector<std::string>& arguments, std::span<Entry> entries,
                       const Usage& window) {
    auto word = arguments.begin();
    for (; word != arguments.end() && word->starts_with('-'); ++word) {
        const bool has_value =
            std::any_of(window.options.begin(), window.options.end(), [&](const Option& option) {
                return option.name == *word && !option.value.empty();
            });
        word += has_value && word + 1 != arguments.end() ? 1 : 0;
    }
    if (word == arguments.end()) {
        return nullptr;
    }
    std::vector<std::string_view> names;
    for (Entry& entry : entries) {
        if (entry.usage.name == *word) {
            arguments.erase(word);
            return &entry;
        }
        names.emplace_back(entry.usage.name);
    }
    std::error_code absent;
    if (word->find_first_of("./") == std::string::npos && !std::filesystem::exists(*word, absent)) {
        throw WrongUsage(io::in_quotes(*word) + " is neither a command nor a file" +
                         io::did_you_mean(*word, names));
    }
    return nullptr;
}

void refuse_leftovers(const CLI::App& app) {
    std::vector<std::string> left = app.remaining();
    std::erase(left, "--");
    if (left.empty()) {
        return;
    }
    const auto unknown = std::find_if(
        left.begin(), left.end(), [](const std::string& word) { return word.starts_with("--"); });
    if (unknown == left.end()) {
        throw WrongUsage(io::in_quotes(left.front()) + " is one argument too many");
    }
    std::vector<std::string> names;
    for (const CLI::Option* option : app.get_options()) {
        names.push_back(option->get_name());
    }
    throw WrongUsage(
        "there is no option " + io::in_quotes(*unknown) +
        io::did_you_mean(*unknown, std::vector<std::string_view>(names.begin(), names.end())));
}

/// False if all that was asked for was help or the version.
bool parse(std::vector<std::string> arguments, const Usage& usage, const std::string& program,
           Console& console) {
    constexpr std::size_t help_column = 28;
    CLI::App app(usage.summary + ".", program);
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", "marchland " MARCHLAND_VERSION, "Show the version");
    app.get_formatter()->column_width(help_column);
    app.get_formatter()->label("Positionals", "Arguments");
    app.footer(usage.example);
    app.allow_extras();
    for (const Option& option : usage.options) {
        add_option(app, option);
    }
    if (!usage.name.empty()) {
        app.add_flag("--json", console.json, "Print JSON, for scripts");
    }
    std::reverse(arguments.begin(), arguments.end());
    try {
        app.parse(arguments);
    } catch (const CLI::Success& asked) {
        app.exit(asked, console.out, console.err);
        return false;
    } catch (const CLI::ArgumentMismatch& error) {
        const std::string said = error.what(); // such as "--ticks: 1 required  missing"
        throw WrongUsage(
            said.ends_with("missing") ? said.substr(0, said.find(':')) + " needs a value" : said);
    } catch (const CLI::ParseError& error) {
        refuse_leftovers(app); // a misspelt option says more than the missing one
        throw WrongUsage(error.what());
    }
    refuse_leftovers(app);
    return true;
}

} // namespace

int run(std::span<const std::string> arguments, const Display& display, std::ostream& out,
        std::ostream& err) {
    std::vector<Entry> entries;
    entries.reserve(subcommands.size());
    for (const auto make : subcommands) {
        entries.push_back({make()});
    }
    Entry window{window_command()};
    window.usage.example.insert(0, list_of_commands(entries));

    std::string program = "marchland";
    std::vector<std::string> rest(arguments.begin(), arguments.end());
    if (!rest.empty() && rest.front() == "help") {
        rest.front() = "--help";
    }
    try {
        const Entry* named = take_subcommand(rest, entries, window.usage);
        const Entry& chosen = named != nullptr ? *named : window;
        program += named != nullptr ? " " + chosen.usage.name : "";
        Console console{display, out, err};
        if (parse(std::move(rest), chosen.usage, program, console)) {
            chosen.command->run(console);
        }
        if (!out.flush()) {
            io::fail({}, "cannot write the output");
        }
        return 0;
    } catch (const WrongUsage& wrong) {
        err << program << ": " << wrong.what() << "\nTry \"" << program << " --help\".\n";
        return wrong_usage;
    } catch (const io::Fault& fault) {
        out.flush();
        err << "marchland: " << fault.error.message() << '\n';
    } catch (const std::bad_alloc&) {
        err << "marchland: there is not enough memory\n";
    }
    return input_at_fault;
}

} // namespace marchland::cli
