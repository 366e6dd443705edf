// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/plugin/allocations.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/GlobalVariable.h>

namespace clwb::plugin {

namespace {

/// Only the debug information knows "uint" from "int".
std::string elementName(const llvm::DIType *type)
{
    while (type && type->getName().empty()) {
        if (const auto *qualified = llvm::dyn_cast<llvm::DIDerivedType>(type))
            type = qualified->getBaseType();
        else if (const auto *array = llvm::dyn_cast<llvm::DICompositeType>(type))
            type = array->getBaseType();
        else
            break;
    }
    return type ? type->getName().str() : std::string();
}

bool declareVariable(std::ostream &log, const llvm::GlobalVariable &variable, int64_t allocation)
{
    llvm::SmallVector<llvm::DIGlobalVariableExpression *, 1> descriptions;
    variable.getDebugInfo(descriptions);
    const llvm::DIGlobalVariable *described = descriptions.empty() ? nullptr : descriptions[0]->getVariable();
    if (!described || described->getName().empty() || described->getName() == "clwb_rows")
        return false;
    const llvm::Type *type = variable.getValueType();
    uint64_t count = 1;
    uint64_t width = 0;
    for (int depth = 0; type->isArrayTy(); type = type->getArrayElementType()) {
        count *= type->getArrayNumElements();
        width = depth++ > 0 ? type->getArrayNumElements() : 0;
    }
    log << "variable\t" << allocation << '\t' << oclgrind::getAddressSpaceName(variable.getAddressSpace()) << '\t'
        << oclgrind::getTypeSize(type) << '\t' << count << '\t' << width << '\t' << described->getName().str() << '\t'
        << elementName(described->getType()) << '\n';
    return true;
}

} // namespace

Place locate(const oclgrind::Memory &memory, size_t address)
{
    const size_t half = memory.extractOffset(SIZE_MAX) / 2;
    const auto number = static_cast<int64_t>(memory.extractBuffer(address + half));
    return {memory.getAddressSpace() == oclgrind::AddrSpaceLocal ? -number : number,
            static_cast<int64_t>(memory.extractOffset(address + half) - half)};
}

std::set<int64_t> declareAllocations(std::ostream &log, const oclgrind::Kernel &kernel, const oclgrind::Memory &global,
                                     const oclgrind::WorkGroup &group)
{
    std::set<int64_t> hidden;
    for (auto entry = kernel.values_begin(); entry != kernel.values_end(); ++entry) {
        const auto &[value, contents] = *entry;
        const llvm::Type *type = value->getType();
        if (!type->isPointerTy() || type->getPointerAddressSpace() == oclgrind::AddrSpacePrivate)
            continue;
        const auto *argument = llvm::dyn_cast<llvm::Argument>(value);
        const std::string typeName = argument ? kernel.getArgumentTypeName(argument->getArgNo()).str() : std::string();
        if (typeName == "sampler_t")
            continue;

        Place place{};
        if (type->getPointerAddressSpace() == oclgrind::AddrSpaceLocal)
            place = locate(*group.getLocalMemory(), group.getLocalMemoryAddress(value));
        else if (typeName.starts_with("image") && typeName.ends_with("_t"))
            place = locate(global, (*reinterpret_cast<const oclgrind::Image *const *>(contents.data))->address);
        else
            place = locate(global, contents.getPointer());

        if (argument)
            log << "argument\t" << place.allocation << '\t' << argument->getArgNo() << '\n';
        else if (!declareVariable(log, *llvm::cast<llvm::GlobalVariable>(value), place.allocation))
            hidden.insert(place.allocation);
    }
    return hidden;
}

} // namespace clwb::plugin
