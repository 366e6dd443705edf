// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/inputerror.h"
#include "engine/model/datafiles/bufferfile.h"

// The formats behind loadBuffer() and saveBuffer().
namespace clwb {

BufferData readNpy(const QByteArray &file, const DataType &type);
std::optional<BufferData> locateNpy(const QString &path, const DataType &type);
DataType npyPixelType(const QByteArray &file);
/// Whether its components are all of one kind, with no padding.
bool isDense(const DataType &type);
QByteArray npyHeader(const BufferShape &buffer);
QByteArray writeNpy(const BufferData &data);

/// The .npy file of the array `name`. Without a name it is the only one, or else the one called `fallback`.
QByteArray arrayOfNpz(const QByteArray &archive, const QString &name, const QString &fallback);
/// As numpy.savez() stores an array that has no name.
QByteArray npzOfArray(const QByteArray &npy);

/// Whether it is text, and apart from headings and comments all numbers. Only the beginning is looked at.
bool beginsLikeNumbers(const QByteArray &bytes);

/// `headings` gets the last row of text before the numbers, which may be a comment.
BufferData readCsv(const QString &text, const DataType &type, Reading reading, QStringList *headings = nullptr);
/// A quicker way for a large table. It gives up unless the first rows leave no doubt, and all others are plain numbers.
std::optional<BufferData> readPlainCsv(const QByteArray &bytes, const DataType &type, Reading reading);
QByteArray writeCsv(const BufferData &data, char separator);

BufferData readPng(const QByteArray &file, const DataType &type);
DataType pngPixelType(const QByteArray &file);
QByteArray writePng(const BufferData &data, qint64 &clipped);

BufferData readSound(const QString &path, const DataType &type);
FileKind soundFiles(const QString &path);
/// Returns the number of samples that were clipped.
qint64 writeSound(const QString &path, const BufferData &data);

} // namespace clwb
