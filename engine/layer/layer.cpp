// SPDX-License-Identifier: GPL-3.0-or-later
// The layer's entry points, and the one function through which every call passes.
#include "engine/layer/special.h"
#include "engine/layer/system.h"

#include <CL/cl_layer.h>
#include <chrono>
#include <cstdlib>
#include <tuple>

#ifdef _MSC_VER
#include <intrin.h>
#define CLWB_CALLER _ReturnAddress()
#else
#define CLWB_CALLER __builtin_return_address(0)
#endif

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

void startRecording(const std::string &folder, const void *loader)
{
    state().folder = folder;
    state().loader = libraryAt(loader);
    readWantedCaptures(variable(captureVariable));
    openJournal(folder);
    atExit(markExited);
    aroundFork([] { state().mutex.lock(); }, [] { state().mutex.unlock(); },
               [] {
                   for (auto &[handle, queue] : state().queues)
                       queue.pending.clear();
                   state().describedDevices.clear();
                   state().introduced = false;
                   state().mutex.unlock();
               });
}

} // namespace
} // namespace clwb::layer

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): cl_layer.h names them in its own style

cl_int CL_API_CALL clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *sizeOut)
{
    static constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    static constexpr char title[] = "CL Workbench";
    const size_t needed = name == CL_LAYER_API_VERSION ? sizeof version : name == CL_LAYER_NAME ? sizeof title : 0;
    if (needed == 0 || (value && size < needed))
        return CL_INVALID_VALUE;
    if (value)
        std::memcpy(value, name == CL_LAYER_NAME ? static_cast<const void *>(title) : &version, needed);
    if (sizeOut)
        *sizeOut = needed;
    return CL_SUCCESS;
}

cl_int CL_API_CALL clInitLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *countOut,
                               const cl_icd_dispatch **tableOut)
{
    using namespace clwb::layer;
    static cl_icd_dispatch table;
    const std::string folder = variable(folderVariable);
    // A second loader in the process must not take over the first one's calls.
    if (!target || !countOut || !tableOut || folder.empty() || !state().folder.empty())
        return CL_INVALID_VALUE;

    *countOut = std::min<cl_uint>(count, sizeof table / sizeof(void *));
    std::memcpy(&next, target, *countOut * sizeof(void *));
    table = next;
#define CLWB_INSTALL(name, role, parameters) install<CallId::name, &cl_icd_dispatch::name>(table.name);
    CLWB_CALLS(CLWB_INSTALL)
#undef CLWB_INSTALL
    *tableOut = &table;
    startRecording(folder, CLWB_CALLER);
    return CL_SUCCESS;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
