// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "app/gui/results/pagereader.h"

namespace clwb {

/// A buffer's values against their index. Of a long range it shows evenly spaced elements, and says so.
/// Beside wrong results it has the expected ones, and a cross wherever one is wrong.
class BufferPlot : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::BufferPlot)

public:
    explicit BufferPlot(Workbench &workbench);
    void showBuffer(const ResultBuffer &buffer);

private:
    void requestVisible();
    void markErrors(const Page &page);
    void showPage(const Page &page);

    PageReader m_reader;
};

} // namespace clwb
