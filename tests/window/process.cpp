#include "window/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace marchland::test {

Process::Process(std::vector<std::string> command, std::vector<std::string> environment,
                 const std::filesystem::path& output, const std::filesystem::path& folder)
    : id_(fork()) {
    if (id_ < 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
    if (id_ > 0) {
        return;
    }
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    for (std::string& entry : environment) {
        putenv(entry.data());
    }
    const int file = open(output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    if (chdir(folder.c_str()) == 0) {
        execvp(words.front(), words.data());
    }
    _exit(127);
}

void Process::reap(int flags) {
    int raw = 0;
    if (!status_ && waitpid(id_, &raw, flags) == id_) {
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -1;
    }
}

std::optional<int> Process::status() {
    reap(WNOHANG);
    return status_;
}

int Process::wait() {
    reap(0);
    return status_.value_or(-1);
}

void Process::kill() {
    if (!status()) {
        ::kill(id_, SIGKILL);
        wait();
    }
}

} // namespace marchland::test
