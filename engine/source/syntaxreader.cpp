// SPDX-License-Identifier: GPL-3.0-or-later
// Turns the output of clang -ast-dump=json into a SyntaxTree.

#include "engine/source/syntax.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace clwb {

using namespace Qt::StringLiterals;

namespace {

Node::Kind kindNamed(const QString &name)
{
    using enum Node::Kind;
    static const QHash<QString, Node::Kind> kinds = {{"", Nothing},
                                                     {"NullStmt", Nothing},
                                                     {"FunctionDecl", Function},
                                                     {"ParmVarDecl", Parameter},
                                                     {"VarDecl", Variable},
                                                     {"CompoundStmt", Block},
                                                     {"DeclStmt", Declarations},
                                                     {"IfStmt", If},
                                                     {"ForStmt", For},
                                                     {"WhileStmt", While},
                                                     {"DoStmt", Do},
                                                     {"SwitchStmt", Switch},
                                                     {"CaseStmt", Case},
                                                     {"DefaultStmt", Case},
                                                     {"LabelStmt", Label},
                                                     {"AttributedStmt", Hinted},
                                                     {"GotoStmt", Goto},
                                                     {"BreakStmt", Break},
                                                     {"ContinueStmt", Continue},
                                                     {"ReturnStmt", Return},
                                                     {"GCCAsmStmt", Assembly},
                                                     {"IntegerLiteral", Literal},
                                                     {"FloatingLiteral", Literal},
                                                     {"CharacterLiteral", Literal},
                                                     {"StringLiteral", Literal},
                                                     {"CXXBoolLiteralExpr", Literal},
                                                     {"PredefinedExpr", Literal},
                                                     {"ImplicitValueInitExpr", Literal},
                                                     {"UnaryExprOrTypeTraitExpr", Literal},
                                                     {"OffsetOfExpr", Literal},
                                                     {"TypeTraitExpr", Literal},
                                                     {"DeclRefExpr", Name},
                                                     {"ParenExpr", Parentheses},
                                                     {"ConstantExpr", Parentheses},
                                                     {"ImplicitCastExpr", Cast},
                                                     {"CStyleCastExpr", Cast},
                                                     {"UnaryOperator", Unary},
                                                     {"BinaryOperator", Binary},
                                                     {"CompoundAssignOperator", Assignment},
                                                     {"ConditionalOperator", Choice},
                                                     {"CallExpr", Call},
                                                     {"ArraySubscriptExpr", Subscript},
                                                     {"MemberExpr", Member},
                                                     {"ExtVectorElementExpr", Swizzle},
                                                     {"InitListExpr", List},
                                                     {"CompoundLiteralExpr", CompoundLiteral},
                                                     {"AsTypeExpr", Reinterpretation},
                                                     {"ConvertVectorExpr", Reinterpretation},
                                                     {"StmtExpr", BlockExpression}};
    return kinds.value(name, Other);
}

/// A macro that is left for the driver stands where its name does.
QJsonObject placeOf(const QJsonValue &location)
{
    const QJsonObject place = location.toObject();
    return place.value("expansionLoc"_L1).toObject(place);
}

QJsonObject attributeOf(const QJsonObject &declaration, QLatin1StringView kind)
{
    for (const auto &inner : declaration["inner"_L1].toArray()) {
        if (inner.toObject().value("kind"_L1) == kind)
            return inner.toObject();
    }
    return {};
}

/// 0 if there is no such attribute.
qint64 alignedAttributeOf(const QJsonObject &declaration)
{
    constexpr qint64 largestUseful = 16;
    const QJsonObject attribute = attributeOf(declaration, "AlignedAttr"_L1);
    const QString given = attribute["inner"_L1][0]["value"_L1].toString();
    return attribute.isEmpty() ? 0 : given.isEmpty() ? largestUseful : given.toLongLong();
}

qint64 roundedUp(qint64 value, qint64 step)
{
    return (value + step - 1) / step * step;
}

} // namespace

class SyntaxTree::Reader
{
public:
    explicit Reader(SyntaxTree &tree) : m_tree(tree), m_types(tree.m_types) {}

    void readProgram(const QJsonArray &declarations)
    {
        for (const auto &entry : declarations) {
            const QJsonObject declaration = entry.toObject();
            const QJsonObject place = placeOf(declaration["loc"_L1]);
            const bool isOwn = place.contains("offset"_L1) && !place.contains("includedFrom"_L1) &&
                               !declaration["isImplicit"_L1].toBool();
            if (readType(declaration) || !isOwn)
                continue;
            Node *node = read(declaration, nullptr);
            if (node->is(Node::Kind::Function) || node->is(Node::Kind::Variable))
                m_tree.m_declarations.append(node);
        }
        // A function may be called before it has its body.
        for (Node &node : m_tree.m_nodes) {
            if (node.is(Node::Kind::Function) || node.is(Node::Kind::Call))
                node.declaration = m_definitions.value(node.declaration);
        }
    }

private:
    /// False if it declares something else.
    bool readType(const QJsonObject &json)
    {
        const QString kind = json["kind"_L1].toString();
        const QString name = json["name"_L1].toString();
        if (kind == "RecordDecl"_L1) {
            readRecord(json);
        } else if (kind == "TypedefDecl"_L1) {
            // Clang spells a struct or enum that has no tag by the name of its first typedef.
            QJsonValue inner = json;
            while (inner["inner"_L1].isArray())
                inner = inner["inner"_L1][0];
            const bool lacksTag = inner["decl"_L1]["name"_L1] == ""_L1;
            if (Record *record = m_records.value(inner["decl"_L1]["id"_L1].toString()); record && lacksTag)
                m_types.changeNames().records[name] = record;
            Type type = *m_types.spelled(json["type"_L1]["qualType"_L1].toString());
            type = type.is(Type::Kind::Other) ? *typeOf(json["type"_L1]) : type;
            type.givenAlignment = std::max(type.givenAlignment, alignedAttributeOf(json));
            m_types.changeNames().typedefs[name] = m_types.add(type);
        } else if (kind == "EnumDecl"_L1) {
            qint64 next = 0;
            for (const auto &entry : json["inner"_L1].toArray()) {
                QJsonValue given = entry.toObject().value("inner"_L1)[0];
                while (given["value"_L1].isUndefined() && given["inner"_L1].isArray())
                    given = given["inner"_L1][0];
                next = given["value"_L1].isString() ? given["value"_L1].toString().toLongLong() : next;
                m_numbers[entry.toObject().value("id"_L1).toString()] = next++;
            }
        } else {
            return false;
        }
        return true;
    }

    void readRecord(const QJsonObject &json)
    {
        const qsizetype at = placeOf(json["loc"_L1])["offset"_L1].toInteger();
        const qsizetype line = m_tree.m_program.lineAt(at);
        const QString tag = json["name"_L1].toString(
            QString("%1:%2").arg(line + 1).arg(at - m_tree.m_program.lineStarts.value(line) + 1));
        Record *record = m_records.value(json["previousDecl"_L1].toString());
        record = record ? record : m_types.addRecord();
        m_types.changeNames().records[tag] = m_records[json["id"_L1].toString()] = record;
        if (!json["completeDefinition"_L1].toBool())
            return;

        record->isUnion = json["tagUsed"_L1] == "union"_L1;
        const bool isPacked = !attributeOf(json, "PackedAttr"_L1).isEmpty();
        const qint64 mostAlignment = packingOf(json, at);
        for (const auto &entry : json["inner"_L1].toArray()) {
            const QJsonObject field = entry.toObject();
            if (readType(field) || field["kind"_L1] != "FieldDecl"_L1)
                continue;
            const Type *type = declaredType(field);
            const qint64 usual = isPacked || !attributeOf(field, "PackedAttr"_L1).isEmpty() ? 1 : type->alignment();
            const qint64 alignment = std::min(std::max(usual, alignedAttributeOf(field)), mostAlignment);
            const qint64 offset = record->isUnion ? 0 : roundedUp(record->size, alignment);
            record->fields.append({field["name"_L1].toString(), type, offset});
            record->size = std::max(record->size, offset + type->size());
            record->alignment = std::max(record->alignment, alignment);
            m_numbers[field["id"_L1].toString()] = offset;
        }
        record->alignment = std::max(record->alignment, alignedAttributeOf(json));
        record->size = roundedUp(record->size, record->alignment);
    }

    /// The dump says that a "#pragma pack" holds, but not its number.
    qint64 packingOf(const QJsonObject &record, qsizetype at) const
    {
        static const QRegularExpression pragma(R"(#pragma\s+pack\s*\(\D*?([1-9]\d*)\s*\))");
        QRegularExpressionMatch match;
        const bool holds = !attributeOf(record, "MaxFieldAlignmentAttr"_L1).isEmpty() &&
                           m_tree.m_program.text.lastIndexOf(pragma, at, &match) >= 0;
        return holds ? match.captured(1).toLongLong() : std::numeric_limits<qint64>::max();
    }

    const Type *typeOf(const QJsonValue &type)
    {
        return m_types.spelled(type["desugaredQualType"_L1].toString(type["qualType"_L1].toString()));
    }

    /// By its typedef if it has one, which may carry an alignment.
    const Type *declaredType(const QJsonObject &declaration)
    {
        const Type *type = m_types.spelled(declaration["type"_L1]["qualType"_L1].toString());
        return type->is(Type::Kind::Other) ? typeOf(declaration["type"_L1]) : type;
    }

    Node *read(const QJsonObject &json, const Node *parent)
    {
        const QString kind = json["kind"_L1].toString();
        Node &node = m_tree.m_nodes.emplace_back(Node{.kind = kindNamed(kind), .parent = parent});
        const QJsonObject range = json["range"_L1].toObject();
        const QJsonObject last = placeOf(range["end"_L1]);
        node.begin = placeOf(range["begin"_L1])["offset"_L1].toInteger();
        node.end = std::clamp<qsizetype>(last["offset"_L1].toInteger() + last["tokLen"_L1].toInteger(), 0,
                                         m_tree.m_program.text.size());
        node.begin = std::clamp<qsizetype>(node.begin, 0, node.end);
        node.type = typeOf(json["type"_L1]);
        describe(node, kind, json, last);

        const TypeTable::Names outer = node.is(Node::Kind::Block) ? m_types.names() : TypeTable::Names();
        // A list that leaves out elements has its children behind the value of those.
        const QJsonArray filled = json["array_filler"_L1].toArray();
        const QJsonArray inner = node.is(Node::Kind::Literal) ? QJsonArray() : json["inner"_L1].toArray(filled);
        for (qsizetype index = filled.isEmpty() ? 0 : 1; index < inner.size(); ++index) {
            const QJsonObject child = inner[index].toObject();
            const QString childKind = child["kind"_L1].toString();
            node.isKernel = node.isKernel || childKind.endsWith("KernelAttr"_L1);
            if (!childKind.endsWith("Attr"_L1) && !(childKind.endsWith("Decl"_L1) && readType(child)))
                node.children.append(read(child, &node));
        }
        if (node.is(Node::Kind::Block) &&
            (outer.typedefs != m_types.names().typedefs || outer.records != m_types.names().records))
            m_types.changeNames() = outer;
        finish(node);
        return &node;
    }

    void describe(Node &node, const QString &kind, const QJsonObject &json, const QJsonObject &lastToken)
    {
        using enum Node::Kind;
        switch (node.kind) {
        case Function:
        case Parameter:
        case Variable:
            node.name = json["name"_L1].toString();
            node.nameAt = placeOf(json["loc"_L1])["offset"_L1].toInteger();
            node.isStatic = node.is(Variable) && (!node.parent || json["storageClass"_L1].isString() ||
                                                  node.type->space == AddressSpace::Constant);
            node.isStatic = node.isStatic && json["storageClass"_L1] != "register"_L1;
            m_declared[json["id"_L1].toString()] = &node;
            if (node.is(Function)) {
                const Node *earlier = m_declared.value(json["previousDecl"_L1].toString());
                node.declaration = earlier ? earlier->declaration : &node;
                node.type = resultOf(json["type"_L1]["qualType"_L1].toString());
            }
            break;
        case Name: {
            const QString id = json["referencedDecl"_L1]["id"_L1].toString();
            node.name = json["referencedDecl"_L1]["name"_L1].toString();
            node.declaration = m_declared.value(id);
            if (m_numbers.contains(id)) {
                node.kind = Literal;
                node.value = m_numbers[id];
            }
            break;
        }
        case Literal:
            node.name = kind;
            if (kind == "IntegerLiteral"_L1)
                node.value = static_cast<qint64>(json["value"_L1].toString().toULongLong());
            else if (json["name"_L1] == "sizeof"_L1)
                node.value =
                    typeOf(json["inner"_L1].isArray() ? json["inner"_L1][0]["type"_L1] : json["argType"_L1])->size();
            break;
        case Member:
            node.name = json["name"_L1].toString();
            node.value = m_numbers.value(json["referencedMemberDecl"_L1].toString());
            break;
        case Swizzle:
            node.name = m_tree.m_program.text.first(node.end).right(lastToken["tokLen"_L1].toInteger());
            break;
        default:
            node.name = json["castKind"_L1].toString(json["opcode"_L1].toString(kind));
            node.kind = node.is(Binary, "=") ? Assignment : node.kind;
        }
    }

    /// From a function's type, such as "float4 (int, __global T *)".
    const Type *resultOf(const QString &function)
    {
        static const QRegularExpression parameters(R"((?<=[ *])(\((?!\()(?:[^()]++|(\((?:[^()]++|(?2))*+\)))*+\)))");
        return m_types.spelled(QString(function).remove(parameters));
    }

    void finish(Node &node)
    {
        using enum Node::Kind;
        for (const Node *child : std::as_const(node.children))
            node.end = std::max(node.end, child->end);
        // Clang ends (float4)(x) before its last parenthesis.
        const QString &text = m_tree.m_program.text;
        if (const QStringView own = QStringView(text).sliced(node.begin, node.end - node.begin);
            node.is(Cast) && node.type->isVector() && own.count(u'(') > own.count(u')'))
            node.end = text.indexOf(u')', node.end) + 1;

        if (node.is(Call)) {
            const Node &callee = node.children.takeFirst()->uncast();
            node.name = callee.name;
            node.declaration = callee.declaration ? callee.declaration->declaration : nullptr;
        } else if (node.is(Function) && node.body()) {
            m_definitions[node.declaration] = &node;
        } else if (node.kind >= Literal) {
            node.isConstant =
                !node.is(Name) && !node.is(BlockExpression) && std::ranges::all_of(node.children, &Node::isConstant);
        }
    }

    SyntaxTree &m_tree;
    TypeTable &m_types;
    // These three go by Clang's ids.
    QHash<QString, const Node *> m_declared;
    QHash<QString, Record *> m_records;
    QHash<QString, qint64> m_numbers;                ///< the values of enumerators, and the offsets of fields
    QHash<const Node *, const Node *> m_definitions; ///< by a function's first declaration
};

SyntaxTree::SyntaxTree(Preprocessed program, const SyntaxDump &dump, int addressBits)
    : m_program(std::move(program)), m_types(addressBits), m_unsetReads(dump.unsetReads)
{
    // Qt refuses a document that is nested deeply enough to endanger our stack.
    const QJsonDocument document = QJsonDocument::fromJson(dump.json);
    if (!document.isObject())
        throw Failure(Status::RunFailed, SourceUnread{}.asLarge());
    Reader(*this).readProgram(document["inner"_L1].toArray());
}

} // namespace clwb
