// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/sourceview.h"

#include "engine/base/inputerror.h"
#include "engine/source/compiled.h"

#include <list>
#include <mutex>

namespace clwb {

std::shared_ptr<const SourceView> SourceView::of(const Subject &subject, const std::stop_token &stop)
{
    constexpr size_t kept = 8;
    static std::mutex mutex;
    static std::list<std::shared_ptr<const SourceView>> recent;
    {
        const std::scoped_lock lock(mutex);
        for (const auto &view : recent) {
            const Subject &known = view->m_subject;
            if (known.program == subject.program && known.macros == subject.macros && known.paths == subject.paths &&
                known.device.name == subject.device.name && known.device.platform == subject.device.platform)
                return view;
        }
    }
    auto view = std::make_shared<const SourceView>(subject, stop);
    const std::scoped_lock lock(mutex);
    if (view->tree()) // Clang may have been installed by the next time.
        recent.push_front(view);
    recent.resize(std::min(recent.size(), kept));
    return view;
}

SourceView::SourceView(Subject subject, const std::stop_token &stop) : m_subject(std::move(subject))
{
    if (!m_subject.program.binary.isEmpty() || isCxx(m_subject.program)) {
        m_whyNoTree = SourceUnread{}.asCompiled();
        return;
    }
    try {
        const Clang clang(m_subject.program, m_subject.device, m_subject.macros, stop);
        const Preprocessed program = clang.preprocess();
        if (!program.error.isEmpty())
            throw Failure(Status::RunFailed, SourceUnread{program.error}.asRefused());
        const qint64 addressBits = m_subject.device.number("CL_DEVICE_ADDRESS_BITS");
        m_tree = std::make_unique<SyntaxTree>(program, clang.parse(program), static_cast<int>(addressBits));
    } catch (const InputError &error) {
        m_whyNoTree = SourceUnread{error.message()}.asRefused();
    } catch (const Failure &failure) {
        if (failure.outcome.status == Status::Cancelled)
            throw;
        m_whyNoTree = failure.outcome.findings[0];
    }
}

std::optional<Preprocessed> SourceView::preprocessed(const QStringList &more) const
{
    try {
        return Clang(m_subject.program, m_subject.device, m_subject.macros).preprocess(more);
    } catch (const Failure &) {
        return std::nullopt;
    }
}

SourceLine SourceView::nextStatement(SourceLine line) const
{
    using enum Node::Kind;
    std::optional<int> next;
    for (const Node *function : m_tree ? m_tree->declarations() : QList<const Node *>()) {
        function->visit([&](const Node &node) {
            const bool isStatement = node.parent ? node.parent->kind >= Block && node.parent->kind <= Hinted &&
                                                       !node.parent->is(Declarations)
                                                 : node.is(Function);
            if (!isStatement || node.is(Block) || node.is(Nothing) || node.is(Do) || node.is(Case) || node.is(Label) ||
                node.is(Hinted))
                return;
            if (const SourceLine own = lineOf(node); own.file == line.file && own.line >= line.line)
                next = std::min(next.value_or(own.line), own.line);
        });
    }
    line.line = next.value_or(line.line);
    return line;
}

SourceLine SourceView::lineAt(qsizetype offset) const
{
    const SourceLine line = m_tree->lineOf(offset);
    return {pathOf(line.file), line.line};
}

Finding SourceView::at(const Node &node, const Finding &finding) const
{
    const SourceLine line = lineOf(node);
    return located(finding, line.file, line.line);
}

const Node *kernelIn(const BuildResult &build, const QString &name)
{
    return build.view && build.view->tree() ? build.view->tree()->kernel(name) : nullptr;
}

void completeKernels(BuildResult &build)
{
    for (KernelInfo &kernel : build.kernels) {
        const Node *function = kernelIn(build, kernel.name);
        if (!function || function->parameters().size() != kernel.arguments.size())
            continue;
        for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
            const Type &declared = *(*function)[index].type;
            const Type &type = declared.is(Type::Kind::Pointer) ? *declared.element : declared;
            // The size is the driver's. If Clang's is another, so may be its offsets.
            if (DataType &known = kernel.arguments[index].type; known.opaque && known.size == type.size())
                known = type.layout(known.name);
        }
    }
    std::ranges::stable_sort(build.kernels, {}, [&](const KernelInfo &kernel) {
        const Node *function = kernelIn(build, kernel.name);
        // Those of the main file come first.
        return function ? std::pair(!build.view->tree()->lineOf(function->nameAt).file.isEmpty(), function->begin)
                        : std::pair(true, qsizetype{0});
    });
}

} // namespace clwb
