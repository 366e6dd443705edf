// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringConverter>

#include <optional>

namespace clwb {

/// The text of a user's file that will be saved again, and the form in which it came.
class EditableText
{
public:
    /// Each byte that is not UTF-8 becomes the private-use character at this offset from its value.
    static constexpr char16_t keptByteBase = 0xF700;

    explicit EditableText(const QByteArray &bytes = {});

    /// Lines end in LF.
    QString text() const { return m_text; }
    /// Whether nothing but mixed line endings can keep encode(text()) from giving the file back.
    bool keepsAllBytes() const { return m_keepsAllBytes; }

    /// With the file's encoding and its commonest line ending.
    QByteArray encode(QString text) const;

private:
    QByteArray encodeVerbatim(const QString &text) const;

    std::optional<QStringConverter::Encoding> m_markedEncoding; ///< by a byte order mark; without one, UTF-8
    QString m_lineEnding;
    QString m_text;
    bool m_keepsAllBytes = true;
};

} // namespace clwb
