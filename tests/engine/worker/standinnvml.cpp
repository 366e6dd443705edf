// SPDX-License-Identifier: GPL-3.0-or-later
// Answers as NVIDIA's management library does for one card, which has no figure for its memory.
#include <cstring>

namespace {
int standInCard = 0;
constexpr int notFound = 6;
} // namespace

extern "C" {

int nvmlInit_v2()
{
    return 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char *address, void **card)
{
    *card = &standInCard;
    return std::strcmp(address, "0000:65:00.0") == 0 ? 0 : notFound;
}

int nvmlDeviceGetUtilizationRates(void *card, unsigned *rates)
{
    rates[0] = 87;
    rates[1] = 40;
    return card == &standInCard ? 0 : notFound;
}

int nvmlDeviceGetTotalEnergyConsumption(void * /*card*/, unsigned long long *millijoules)
{
    static unsigned long long used = 5'000'000;
    *millijoules = used += 30'000;
    return 0;
}

int nvmlDeviceGetClockInfo(void * /*card*/, int clock, unsigned *megahertz)
{
    *megahertz = clock == 1 ? 1980 : 2619;
    return 0;
}
}
