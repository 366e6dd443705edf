// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/devicemacros.h"
#include "engine/source/syntax.h"

#include <memory>

namespace clwb {

/// What Clang makes of a program for one device. Everything that the product knows of a kernel's text comes from here.
class SourceView
{
public:
    struct Subject {
        ProgramSource program;
        Device device;
        DeviceMacros macros;
        QMap<QString, QString> paths; ///< of the user's files, by the names in SourceLine
    };

    /// The latest few are kept. Throws a Failure only if it is stopped.
    static std::shared_ptr<const SourceView> of(const Subject &subject, const std::stop_token &stop);

    SourceView(Subject subject, const std::stop_token &stop);

    const ProgramSource &program() const { return m_subject.program; }

    /// Null if Clang is missing or cannot read the program.
    const SyntaxTree *tree() const { return m_tree.get(); }
    const Finding &whyNoTree() const { return m_whyNoTree; }

    /// With further -D and -U options. Nothing if Clang is missing.
    std::optional<Preprocessed> preprocessed(const QStringList &more) const;

    /// With the user's path in place of the worker's name.
    SourceLine lineOf(const Node &node) const { return lineAt(node.begin); }
    SourceLine lineAt(qsizetype offset) const;
    /// The first line from this one on where a statement or a function begins; this one if there is none.
    SourceLine nextStatement(SourceLine line) const;
    QString pathOf(const QString &name) const { return m_subject.paths.value(name); }
    Finding at(const Node &node, const Finding &finding) const;

private:
    Subject m_subject;
    std::unique_ptr<SyntaxTree> m_tree;
    Finding m_whyNoTree;
};

/// Null if the build has no view, or that has no such kernel.
const Node *kernelIn(const BuildResult &build, const QString &name);

/// Gives the kernels of a build the order of the source, and their structs and typedefs their fields.
void completeKernels(BuildResult &build);

} // namespace clwb
