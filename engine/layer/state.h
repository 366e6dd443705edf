// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/dispatch.h"
#include "engine/layer/journal.h"

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

namespace clwb::layer {

/// The number of the call that this thread is in; 0 outside.
inline thread_local std::uint32_t currentCall = 0;
/// Within the program's callback a driver may hold locks, so the layer then asks it nothing about other events.
inline thread_local bool inCallback = false;

struct PendingCommand {
    cl_event event; ///< retained
    std::uint32_t call;
};

struct QueueState {
    cl_device_id device = nullptr;
    bool onCpu = false;
    bool outOfOrder = false;
    bool disguised = false;                 ///< it is profiled, and the program did not ask for that
    std::vector<cl_queue_properties> asked; ///< the list that a disguised queue was made with
    std::deque<PendingCommand> pending;
    size_t followed = 0; ///< commands so far
};

struct ArgumentState {
    std::string bytes; ///< kept only if the layer looks into launches
    size_t size = 0;
    bool isNull = false;
    bool isSvm = false;
    bool isIntelPointer = false; ///< set with clSetKernelArgMemPointerINTEL, and otherwise like SVM
};

struct KernelState {
    std::string name;
    std::vector<ArgumentState> arguments;
    cl_device_id measuredOn = nullptr; ///< reset when a __local argument changes
    int references = 1;
    std::uint32_t build = 0; ///< the call that built its program
};

struct MemoryState {
    Word lastUpload = 0; ///< its quick fingerprint
    Word repeats = 0;
    int references = 1;
};

struct SamplerState {
    int references = 1;
};

/// What the layer remembers: an entry for each object that lives, and for each command under way.
struct State {
    /// Never held during a call into the driver, which may call back or wait for a thread that does.
    std::mutex mutex;
    /// Events outlive their queues, so an entry stays until its handle is used again.
    std::map<cl_command_queue, QueueState> queues;
    std::unordered_map<cl_kernel, KernelState> kernels;
    std::unordered_map<cl_mem, MemoryState> memories;
    std::unordered_map<cl_sampler, SamplerState> samplers;
    std::set<cl_device_id> describedDevices;
    std::set<cl_program> building;
    std::unordered_map<cl_program, std::uint32_t> builds;

    // What is asked besides the recording. These do not change once calls have begun.
    std::set<std::pair<std::string, Word>> wanted; ///< captures
    long checker = 0;                              ///< the process that checks each launch
    std::string replacements;                      ///< their folder

    // For those three.
    std::map<std::string, Word> launches;
    std::set<cl_event> unsetUserEvents;
    std::map<const char *, size_t> sharedMemory;

    std::string folder;
    std::string loader;
    std::atomic<bool> introduced = false;
    long forkedFrom = 0; ///< the parent, if that had used OpenCL

    bool looksIntoLaunches() const { return !wanted.empty() || checker != 0 || !replacements.empty(); }
};

/// Never destroyed, as the journal is not.
inline State &state()
{
    static State &only = *new State;
    return only;
}

/// Runs `action(State &)` under the lock.
template <class Action>
auto locked(Action action)
{
    const std::scoped_lock lock(state().mutex);
    return action(state());
}

/// The answer of a clGet...Info call, or zero.
template <class T, class Get, class... Subject>
T infoOf(Get get, Subject... subject)
{
    T value{};
    get(subject..., sizeof(T), static_cast<void *>(&value), nullptr); // NOLINT(bugprone-sizeof-expression)
    return value;
}

template <class T, class Get, class... Subject>
std::vector<T> listOf(Get get, Subject... subject)
{
    size_t bytes = 0;
    if (get(subject..., 0, nullptr, &bytes) != CL_SUCCESS || bytes == 0)
        return {};
    std::vector<T> items((bytes - 1) / sizeof(T) + 1); // NOLINT(bugprone-sizeof-expression)
    get(subject..., bytes, static_cast<void *>(items.data()), nullptr);
    return items;
}

template <class Get, class... Subject>
std::string textOf(Get get, Subject... subject)
{
    std::vector<char> text = listOf<char>(get, subject...);
    text.push_back('\0');
    return text.data();
}

} // namespace clwb::layer
