// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/structscan.h"

#include "engine/model/sourcetext.h"

#include <QRegularExpression>

namespace clwb {
namespace {

constexpr int maxNesting = 8;

bool isWord(const QString &token)
{
    return !token.isEmpty() && (token[0].isLetter() || token[0] == u'_');
}

bool opensGroup(const QString &token)
{
    return token == "(" || token == "[" || token == "{";
}

} // namespace

StructScan::StructScan(const ProgramSource &source) : m_marked(source)
{
    m_marked.text = scan(source.text);
    for (QString &header : m_marked.headers)
        header = scan(header);
}

QList<StructScan::Member> StructScan::membersOf(const QString &typeName, int depth) const
{
    QList<Member> members = m_structs.value(typeName);
    for (const Member &alias : m_typedefs) {
        if (alias.name != typeName || alias.dimensions > 0 || depth >= maxNesting)
            continue;
        for (Member member : membersOf(alias.typeName, depth + 1)) {
            member.markers += alias.markers;
            members.append(member);
        }
    }
    return members;
}

void StructScan::File::skipGroup()
{
    int depth = 0;
    do {
        const QString token = peek();
        if (opensGroup(token))
            ++depth;
        else if (token == ")" || token == "]" || token == "}")
            --depth;
        ++next;
    } while (depth > 0 && next < tokens.size());
}

QString StructScan::scan(const QString &text)
{
    static const QRegularExpression tokenPattern(R"(__attribute__\s*(\((?:[^()]++|(?1))*+\))|(\w+|\S))");
    File file;
    for (const QRegularExpressionMatch &match : tokenPattern.globalMatch(codeOnly(text))) {
        if (match.capturedLength(2) > 0)
            file.tokens.append({match.captured(2), match.capturedEnd()});
    }

    while (file.next < file.tokens.size()) {
        if (file.peek() == "struct") {
            readStruct(file, 0);
        } else if (file.peek() == "typedef") {
            ++file.next;
            m_typedefs += readDeclaration(file, 0);
        } else {
            ++file.next;
        }
    }

    QString marked;
    qsizetype copied = 0;
    for (auto marker = file.markers.begin(); marker != file.markers.end(); ++marker) {
        marked += text.mid(copied, marker.key() - copied) + "\n#define " + marker.value() + u'\n';
        copied = marker.key();
    }
    return marked + text.mid(copied);
}

/// Reads "struct Tag", with a body or without, and returns the name that its members are filed under.
QString StructScan::readStruct(File &file, int depth)
{
    ++file.next;
    QString name = QString("struct %1").arg(++m_names);
    if (isWord(file.peek()))
        name = "struct " + file.tokens[file.next++].text;
    if (file.peek() != "{" || depth >= maxNesting)
        return name;
    ++file.next;
    while (file.next < file.tokens.size() && file.peek() != "}") {
        const QList<Member> members = readDeclaration(file, depth + 1);
        m_structs[name] += members;
    }
    ++file.next;
    return name;
}

/// Reads up to the next semicolon, and returns the names declared there.
QList<StructScan::Member> StructScan::readDeclaration(File &file, int depth)
{
    QList<Member> declared(1);
    QString typeName;
    QString nameBefore;
    while (file.next < file.tokens.size() && file.peek() != ";" && file.peek() != "}") {
        const QString token = file.peek();
        Member &current = declared.last();
        if (token == "struct") {
            typeName = readStruct(file, depth);
        } else if (opensGroup(token)) {
            current.dimensions += token == "[" ? 1 : 0;
            if (token == "{") // a union's or an enum's body: the name is yet to come
                current.name.clear();
            else if (token == "(") // the last word was a macro, such as ALIGN(16)
                current.name = std::exchange(nameBefore, {});
            file.skipGroup();
        } else {
            if (token == ",") {
                declared.emplace_back();
            } else if (isWord(token) && token != "const" && token != "volatile") {
                if (!current.name.isEmpty() && typeName.isEmpty())
                    typeName = current.name;
                nameBefore = std::exchange(current.name, token);
            }
            ++file.next;
        }
    }
    if (file.peek() != ";")
        return {};

    const QString marker = QString("CLWB_SEEN_%1").arg(++m_names);
    file.markers[file.tokens[file.next++].end] = marker;
    declared.removeIf([](const Member &member) { return member.name.isEmpty(); });
    for (Member &member : declared) {
        member.typeName = typeName;
        member.markers = {marker};
    }
    return declared;
}

} // namespace clwb
