// SPDX-License-Identifier: GPL-3.0-or-later
// The one function through which every call passes.
#include "engine/layer/special.h"
#include "engine/layer/system.h"

#include <chrono>
#include <cstdlib>
#include <tuple>

namespace clwb::layer {
namespace {

Word now()
{
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Word threadNumber()
{
    static std::atomic<Word> threads = 0;
    thread_local const Word number = ++threads;
    return number;
}

/// Writes down what a parameter points to, where its name or its type says how much there is to read.
template <CallId id, size_t index, class T>
void describePointee(T pointer, std::span<const Word> arguments)
{
    constexpr std::string_view name = typeOf(id).parameter(index);
    constexpr size_t mostItems = 255;
    std::array<Word, mostItems> items;
    size_t count = 0;
    [[maybe_unused]] const auto take = [&](const auto *list, size_t wanted) {
        for (; count < std::min(wanted, mostItems); ++count)
            items[count] = wordOf(list[count]);
    };
    if constexpr (std::is_same_v<T, const char *>) {
        append({EntryKind::Text, index, currentCall, {}, pointer});
    } else if constexpr (std::is_same_v<T, const cl_image_format *>) {
        items[count++] = pointer->image_channel_order;
        items[count++] = pointer->image_channel_data_type;
    } else if constexpr (std::is_same_v<T, const cl_image_desc *>) {
        for (const size_t each :
             {size_t{pointer->image_type}, pointer->image_width, pointer->image_height, pointer->image_depth})
            items[count++] = each;
    } else if constexpr (std::is_same_v<T, const cl_event *> || std::is_same_v<T, const cl_device_id *> ||
                         std::is_same_v<T, const cl_program *>) {
        take(pointer, arguments[index - 1]);
    } else if constexpr (name.find("_work_") != std::string_view::npos && id == CallId::clEnqueueNDRangeKernel) {
        const Word dimensions = arguments[typeOf(id).indexOf("work_dim")];
        take(pointer, dimensions <= 3 ? dimensions : 0);
    } else if constexpr (name.ends_with("origin") || name == "region") {
        take(pointer, 3);
    } else if constexpr (name.ends_with("properties") && std::is_const_v<std::remove_pointer_t<T>>) {
        constexpr size_t mostProperties = 32; // The list may lack its end.
        while (count < mostProperties && pointer[count] != 0)
            take(pointer, count + 2);
    }
    if (count > 0)
        append({EntryKind::Array, index, currentCall, {items.data(), count}});
}

template <CallId id, class... Arguments, size_t... indices>
void beginCall(std::index_sequence<indices...>, Arguments... arguments)
{
    static_assert(typeOf(id).parameter(sizeof...(indices)).empty() && (!typeOf(id).parameter(indices).empty() && ...),
                  "calls.h names other parameters than the call has");
    if (!state().introduced.load(std::memory_order_relaxed) && !state().introduced.exchange(true))
        describeProcess();
    const std::array<Word, sizeof...(indices) + 2> words = {now(), threadNumber(), wordOf(arguments)...};
    currentCall = append({EntryKind::Begin, static_cast<std::uint16_t>(id), 0, words});
    [[maybe_unused]] const auto describe = [&]<size_t index, class T>(std::integral_constant<size_t, index>,
                                                                      T argument) {
        if constexpr (std::is_pointer_v<T>) {
            if (argument)
                describePointee<id, index>(argument, std::span(words).subspan(2));
        }
    };
    (describe(std::integral_constant<size_t, indices>(), arguments), ...);
}

/// After these, commands may have ended.
constexpr bool waits(CallId id)
{
    return id == CallId::clFinish || id == CallId::clWaitForEvents || id == CallId::clGetEventInfo;
}

/// Before these the layer lets go of its events, which would keep the object alive.
constexpr bool endsQueues(CallId id)
{
    return id == CallId::clReleaseCommandQueue || id == CallId::clReleaseContext;
}

template <CallId id, auto function, class Result, class... Arguments>
Result CL_API_CALL recordCall(Arguments... given)
{
    constexpr CallType type = typeOf(id);
    constexpr int errorAt = type.indexOf("errcode_ret");
    constexpr int eventAt = type.name.starts_with("clEnqueue") ? type.indexOf("event") : -1;
    constexpr int blockingAt = type.indexOf("blocking");
    constexpr bool timed = type.role != Role::Other;

    if constexpr (endsQueues(id))
        collectTimes();
    const std::uint32_t outerCall = currentCall; // A driver may call back within a call.
    beginCall<id>(std::index_sequence_for<Arguments...>(), given...);

    // The layer wants the error and the event, even where the program does not.
    std::tuple<Arguments...> arguments(given...);
    cl_int error = CL_SUCCESS;
    cl_event event = nullptr;
    bool programHasEvent = false;
    if constexpr (errorAt >= 0)
        std::get<errorAt>(arguments) = std::get<errorAt>(arguments) ? std::get<errorAt>(arguments) : &error;
    if constexpr (eventAt >= 0)
        programHasEvent = std::get<eventAt>(arguments) != nullptr;
    if constexpr (timed)
        std::get<eventAt>(arguments) = programHasEvent ? std::get<eventAt>(arguments) : &event;

    const auto passOn = [](Arguments... each) {
        if constexpr (requires { instead(Is<id>(), each...); })
            return instead(Is<id>(), each...);
        else
            return (next.*function)(each...);
    };
    if constexpr (std::is_void_v<Result>) {
        std::apply(passOn, arguments);
        note(EntryKind::End, std::exchange(currentCall, outerCall), {now()});
    } else {
        const Result result = std::apply(passOn, arguments);
        const Word ended = now();
        Word made = 0;
        if constexpr (std::is_pointer_v<Result>)
            made = wordOf(result);
        else
            error = result;
        if constexpr (errorAt >= 0)
            error = *std::get<errorAt>(arguments);
        if constexpr (eventAt >= 0)
            event = error == CL_SUCCESS && std::get<eventAt>(arguments) ? *std::get<eventAt>(arguments) : nullptr;
        if constexpr (std::is_same_v<Result, cl_mem>) {
            if (result)
                describeMemory(result);
        } else if constexpr (std::is_same_v<Result, cl_sampler>) {
            if (result)
                locked([&](State &known) { known.samplers[result] = {}; });
        }
        // Before the entry of the end, so that the reader of a late error knows which commands were well.
        if (waits(id) || (timed && error != CL_SUCCESS))
            collectTimes();
        note(EntryKind::End, currentCall, {ended, wordOf(error), made, programHasEvent ? wordOf(event) : 0});
        if constexpr (timed) {
            if (event && programHasEvent)
                next.clRetainEvent(event);
            if (event)
                follow(std::get<0>(arguments), event, type.role == Role::Kernel);
        }
        if constexpr (blockingAt >= 0) {
            if (std::get<blockingAt>(arguments) != CL_FALSE)
                collectTimes();
        }
        currentCall = outerCall;
        return result;
    }
}

template <CallId id, auto function, class Result, class... Arguments>
void install(Result(CL_API_CALL *&entry)(Arguments...))
{
    if (entry)
        entry = recordCall<id, function, Result, Arguments...>;
}

void readWantedCaptures(std::string_view list)
{
    while (!list.empty()) {
        const std::string item(list.substr(0, list.find(' ')));
        list.remove_prefix(std::min(item.size() + 1, list.size()));
        if (const size_t colon = item.find(':'); colon != std::string::npos)
            state().wanted.emplace(item.substr(0, colon), std::strtoull(item.c_str() + colon + 1, nullptr, 10));
    }
}

void startRecording(const std::string &folder, const std::string &loader)
{
    state().folder = folder;
    state().loader = loader;
    readWantedCaptures(variable(captureVariable));
    state().checker = std::strtol(variable(checkerVariable).c_str(), nullptr, 10);
    state().replacements = variable(replacementsVariable);
    openJournal(folder);
    atExit(markExited);
    static long parent = 0;
    aroundFork(
        [] {
            state().mutex.lock();
            parent = processId();
        },
        [] { state().mutex.unlock(); },
        [] {
            for (auto &[handle, queue] : state().queues)
                queue.pending.clear();
            state().describedDevices.clear();
            if (state().introduced.exchange(false))
                state().forkedFrom = parent;
            state().mutex.unlock();
        });
}

/// One function serves all platforms, so only the driver that is asked first is recorded.
template <CallId id, auto function, class Function>
void *inPlaceOf(Function address)
{
    if (locked([&](State &) { return (next.*function = next.*function ? next.*function : address) == address; }))
        install<id, function>(address);
    return reinterpret_cast<void *>(address);
}

std::atomic<const Dispatch *> published = nullptr;

} // namespace

bool standBefore(const cl_icd_dispatch &target, const std::string &loader)
{
    static Dispatch table;
    static std::once_flag once;
    bool isFirst = false;
    std::call_once(once, [&] {
        isFirst = true;
        table = next = {target};
        if (const std::string folder = variable(folderVariable); !folder.empty()) {
#define CLWB_INSTALL(name, role, parameters) install<CallId::name, &cl_icd_dispatch::name>(table.name);
            CLWB_LOADER_CALLS(CLWB_INSTALL)
#undef CLWB_INSTALL
            startRecording(folder, loader);
        }
        published = &table;
    });
    return isFirst;
}

const Dispatch *ownFunctions()
{
    return published;
}

void *recordingExtension(std::string_view name, void *address)
{
#define CLWB_REPLACE(call, role, parameters)                                                                           \
    if (name == #call)                                                                                                 \
        return inPlaceOf<CallId::call, &Dispatch::call>(reinterpret_cast<decltype(next.call)>(address));
    CLWB_EXTENSION_CALLS(CLWB_REPLACE)
#undef CLWB_REPLACE
    return address;
}

} // namespace clwb::layer
