// SPDX-License-Identifier: GPL-3.0-or-later
// A driver that needs a function of another library.
extern "C" void *functionOfAnotherRelease();

#ifdef IS_THE_DEPENDENCY
extern "C" void *functionOfAnotherRelease()
{
    return nullptr;
}
#endif

extern "C" void *clGetExtensionFunctionAddress(const char *)
{
    return functionOfAnotherRelease();
}
