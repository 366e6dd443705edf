// SPDX-License-Identifier: GPL-3.0-or-later
// The way in that asks nothing of the loader. In LD_PRELOAD, this library's OpenCL functions are found before the
// loader's, and its dlsym() gives them to a program that opens the loader at run time.
#include "engine/layer/dispatch.h"
#include "engine/layer/slots.h"
#include "engine/layer/system.h"

#include <atomic>
#include <dlfcn.h>

namespace clwb::layer {
namespace {

// Were it allowed to throw, dlsym() below could not jump to it.
using Lookup = void *(*)(void *, const char *) noexcept;

Lookup systemLookup()
{
    static constinit std::atomic<Lookup> known = nullptr;
    for (const char *version : {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5", "GLIBC_2.0"}) {
        if (!known)
            known = reinterpret_cast<Lookup>(dlvsym(RTLD_NEXT, "dlsym", version));
    }
    return known;
}

Dl_info placeOf(const void *address)
{
    Dl_info place{};
    dladdr(address, &place);
    return place;
}

bool isOurs(const void *address)
{
    return placeOf(address).dli_fbase == placeOf(&next).dli_fbase;
}

/// It stays loaded from now on.
void *libraryHolding(const void *address)
{
    const char *file = placeOf(address).dli_fname;
    return file ? dlopen(file, RTLD_LAZY | RTLD_NOLOAD) : nullptr;
}

/// What `name` would mean to the code at `caller`, were this library not there.
void *usualMeaning(const char *name, const void *caller)
{
    if (void *global = systemLookup()(RTLD_NEXT, name))
        return global;
    // A Python module's libraries are its own.
    void *library = libraryHolding(caller);
    void *own = library ? systemLookup()(library, name) : nullptr;
    return isOurs(own) ? nullptr : own;
}

void standBeforeLibraryOf(const void *function)
{
    void *library = libraryHolding(function);
    if (!library)
        return;
    cl_icd_dispatch target{};
    const auto find = [library]<class Function>(Function &entry, const char *name) {
        entry = reinterpret_cast<Function>(systemLookup()(library, name));
    };
#define CLWB_FIND(name, role, parameters) find(target.name, #name);
    CLWB_LOADER_CALLS(CLWB_FIND)
#undef CLWB_FIND
    standBefore(target, libraryAt(function));
}

void *entryOf(const cl_icd_dispatch &table, std::string_view name)
{
#define CLWB_ENTRY(call, role, parameters)                                                                             \
    if (name == #call)                                                                                                 \
        return reinterpret_cast<void *>(table.call);
    CLWB_LOADER_CALLS(CLWB_ENTRY)
#undef CLWB_ENTRY
    return nullptr;
}

[[gnu::noinline]] void *lookUpOpenCl(void *library, const char *name, const void *caller)
{
    const auto find = [&] {
        void *found = systemLookup()(library, name);
        return isOurs(found) ? usualMeaning(name, caller) : found;
    };
    // A loader looks for the same names in its drivers. Python's packages rename their copy, as in libOpenCL-e0b1.so.
    if (const void *found = ownFunctions() ? nullptr : find();
        found && pathOf(libraryAt(found)).filename().string().starts_with("libOpenCL"))
        standBeforeLibraryOf(found);
    void *found = find(); // Last, so that dlerror() speaks of this.
    return found && ownFunctions() && found == entryOf(next, name) ? entryOf(*ownFunctions(), name) : found;
}

/// For the first call, and for a function that the loader lacks.
[[gnu::noinline]] AnyFunction findFunction(const char *name, const void *caller)
{
    void *usual = usualMeaning(name, caller);
    if (usual && !ownFunctions())
        standBeforeLibraryOf(usual);
    void *own = ownFunctions() ? entryOf(*ownFunctions(), name) : nullptr;
    return own || usual ? reinterpret_cast<AnyFunction>(own ? own : usual) : findNoPlatform;
}

} // namespace

#define CLWB_EXPORT(name, role, parameters)                                                                            \
    Slot name##Export(CLWB_SLOTS(Slot)) __asm__(#name);                                                                \
    Slot name##Export(CLWB_SLOTS(Slot))                                                                                \
    {                                                                                                                  \
        const Dispatch *table = ownFunctions();                                                                        \
        void *known = table ? reinterpret_cast<void *>(table->name) : nullptr;                                         \
        return (known ? reinterpret_cast<AnyFunction>(known)                                                           \
                      : findFunction(#name, __builtin_return_address(0)))(CLWB_SLOTS());                               \
    }
CLWB_LOADER_CALLS(CLWB_EXPORT)
#undef CLWB_EXPORT

} // namespace clwb::layer

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): dlfcn.h uses reserved names
void *dlsym(void *library, const char *name) noexcept
{
    // A sanitizer calls this before its own string functions work.
    if (library != RTLD_NEXT && name[0] == 'c' && name[1] == 'l' && name[2] >= 'A' && name[2] <= 'Z')
        return clwb::layer::lookUpOpenCl(library, name, __builtin_return_address(0));
    // This must be a jump, not a call: the answer depends on who asks. So this file is always optimised.
    return clwb::layer::systemLookup()(library, name);
}
