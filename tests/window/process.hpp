#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace marchland::test {

/// A program that runs beside the test, and is killed when this goes.
class Process {
public:
    /// `environment` holds "NAME=value" entries that go before the test's own. What the program
    /// prints goes to `output`.
    Process(std::vector<std::string> command, std::vector<std::string> environment,
            const std::filesystem::path& output, const std::filesystem::path& folder = ".");
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { kill(); }

    /// Its exit status, once it has ended; -1 if a signal ended it.
    std::optional<int> status();
    int wait();
    /// Without a chance to clean up, as in a crash.
    void kill();
    [[nodiscard]] pid_t id() const { return id_; }

private:
    void reap(int flags);

    pid_t id_ = 0;
    std::optional<int> status_;
};

} // namespace marchland::test
