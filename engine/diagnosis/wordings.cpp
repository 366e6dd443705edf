// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> wordings()
{
    static const Wording table[] = {
        // Input and the worker
        {"bad-input", "{text}"},
        {"kernel-chosen", QT_TRANSLATE_NOOP("Findings", "The file has several kernels; {kernel} was run."),
         QT_TRANSLATE_NOOP("Findings", "Choose among {kernels}.")},
        {"inputs-guessed", QT_TRANSLATE_NOOP("Findings", "The sizes and contents of {buffers} were guessed."),
         QT_TRANSLATE_NOOP("Findings", "If the kernel needs other sizes, or inputs that fit each other, give them.")},
        {"output-cut", QT_TRANSLATE_NOOP("Findings", "Only the first {limit:bytes} of the output are shown."),
         QT_TRANSLATE_NOOP("Findings", "Print from fewer work-items.")},
        {"results-gone", QT_TRANSLATE_NOOP("Findings", "The results of that run are no longer in memory."),
         QT_TRANSLATE_NOOP("Findings", "Run it again.")},
        {"worker-missing", QT_TRANSLATE_NOOP("Findings", "Cannot start {program}: {reason}"),
         QT_TRANSLATE_NOOP("Findings",
                           "Build or install CL Workbench again; clwb-worker belongs beside the other programs.")},
        {"worker-version",
         QT_TRANSLATE_NOOP("Findings",
                           "The worker speaks version {theirs} of the protocol, and this program version {ours}."),
         QT_TRANSLATE_NOOP("Findings", "Use a worker of the same release.")},
        {"worker-garbled",
         QT_TRANSLATE_NOOP("Findings", "The worker sent something that is not a valid answer, and was replaced."),
         QT_TRANSLATE_NOOP("Findings", "A kernel may have overwritten its memory. Check the kernel's indices.")},
        {"worker-error", QT_TRANSLATE_NOOP("Findings", "The worker could not carry out the request: {text}")},

        // Devices
        {"loader-missing",
         QT_TRANSLATE_NOOP("Findings", "OpenCL is not installed: its loader library cannot be opened. {reason}"),
         QT_TRANSLATE_NOOP("Findings",
                           "The doctor finds out why: run clwb doctor. If no driver is installed, install your GPU's, "
                           "or PoCL to run on the CPU. On Debian and Ubuntu: sudo apt install pocl-opencl-icd")},
        {"loader-incomplete", QT_TRANSLATE_NOOP("Findings", "{library} lacks {call}, which OpenCL 1.2 has."),
         QT_TRANSLATE_NOOP("Findings", "Update the OpenCL loader or driver.")},
        {"call-missing", QT_TRANSLATE_NOOP("Findings", "This loader or driver has no {call}.")},
        {"icd-library-missing", QT_TRANSLATE_NOOP("Findings", "The driver cannot be opened. {reason}"),
         QT_TRANSLATE_NOOP("Findings", "Correct its name, or install it again.")},
        {"icd-none",
         QT_TRANSLATE_NOOP("Findings", "The OpenCL loader is installed, but finds no platform (error -1001)."),
         QT_TRANSLATE_NOOP("Findings", "Install your GPU's OpenCL driver, or PoCL to run on the CPU. On Debian and "
                                       "Ubuntu: sudo apt install pocl-opencl-icd")},
        {"driver-no-hardware", QT_TRANSLATE_NOOP("Findings", "No device was found by: {driver}."),
         QT_TRANSLATE_NOOP("Findings", "The doctor finds out why: run clwb doctor.")},
        {"driver-crash", QT_TRANSLATE_NOOP("Findings", "The OpenCL driver crashed ({how}). {text}"),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Update the driver, or choose another device. If it happens while building, simplify the last change.")},
        {"driver-hang", QT_TRANSLATE_NOOP("Findings", "The OpenCL driver did not answer within {seconds} s."),
         QT_TRANSLATE_NOOP("Findings", "Update the driver, restart the computer, or choose another device.")},
        {"device-gone", QT_TRANSLATE_NOOP("Findings", "Device {device} is no longer there."),
         QT_TRANSLATE_NOOP("Findings", "List the devices again.")},
        {"device-byte-order",
         QT_TRANSLATE_NOOP("Findings", "This device keeps the bytes of a number in another order than the computer, "
                                       "which CL Workbench does not support."),
         QT_TRANSLATE_NOOP("Findings", "Choose another device.")},
        {"device-not-found", QT_TRANSLATE_NOOP("Findings", "No device matches “{wanted}”."),
         QT_TRANSLATE_NOOP("Findings", "Choose one of: {devices}.")},
        {"device-none-works", QT_TRANSLATE_NOOP("Findings", "No device passes a trial run. Tried: {devices}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Name a device to use it anyway and see its error. Simulators are used only by name.")},

        // Building
        {"build-failed", QT_TRANSLATE_NOOP("Findings", "The program does not build: {text}"),
         QT_TRANSLATE_NOOP("Findings", "Mend the first error; later ones often follow from it.")},
        {"build-failed/macro", QT_TRANSLATE_NOOP("Findings", "The program does not build: {text}"),
         QT_TRANSLATE_NOOP("Findings", "If {name} is a macro, give it a value: with -D{name}=… among the build "
                                       "options, or with --param {name}=… on the command line.")},
        {"build-failed/log", QT_TRANSLATE_NOOP("Findings", "The program does not build: {log}")},
        {"build-failed/reference", QT_TRANSLATE_NOOP("Findings", "The reference does not build: {text}"),
         QT_TRANSLATE_NOOP("Findings", "Mend the reference, or remove it from the experiment.")},
        {"build-folder", QT_TRANSLATE_NOOP("Findings", "Cannot write the files for the build: {reason}"),
         QT_TRANSLATE_NOOP("Findings", "Free some space in the folder for temporary files.")},
        {"build-bad-option",
         QT_TRANSLATE_NOOP("Findings", "The compiler does not know one of the build options. {text}"),
         QT_TRANSLATE_NOOP("Findings", "Remove that option.")},
        {"build-ambiguous-call",
         QT_TRANSLATE_NOOP("Findings", "The arguments fit several versions of a function: {text}"),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Cast them to one type, as in min((int)get_global_id(0), last), and write 2.0f rather than 2.")},
        {"build-address-space", QT_TRANSLATE_NOOP("Findings", "A pointer would change its address space: {text}"),
         QT_TRANSLATE_NOOP("Findings", "A pointer without a qualifier is __private. Declare it __global, __constant or "
                                       "__local, as what it points to.")},
        {"build-no-fp64", QT_TRANSLATE_NOOP("Findings", "Doubles are not available here: {text}"),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Use float, or add #pragma OPENCL EXTENSION cl_khr_fp64 : enable if the device has that extension.")},
        {"build-not-opencl-c", QT_TRANSLATE_NOOP("Findings", "This is C, but not OpenCL C: {text}"),
         QT_TRANSLATE_NOOP("Findings", "Kernels return void, and take neither size_t nor unqualified pointers. Arrays "
                                       "have fixed sizes, and __local variables belong in a kernel.")},
        {"build-unresolved", QT_TRANSLATE_NOOP("Findings", "Something that the program refers to is missing: {text}"),
         QT_TRANSLATE_NOOP(
             "Findings",
             "If it is a header, add its folder to the include folders. If it is a function, give it a body.")},

        // Launching
        {"kernel-not-available", QT_TRANSLATE_NOOP("Findings", "The program has no kernel named “{kernel}”."),
         QT_TRANSLATE_NOOP("Findings", "Choose one of: {kernels}.")},
        {"kernel-not-available/none", QT_TRANSLATE_NOOP("Findings", "The program has no kernel."),
         QT_TRANSLATE_NOOP("Findings", "Mark a function with __kernel.")},
        {"arg-unsupported",
         QT_TRANSLATE_NOOP("Findings", "Argument {argument} has the type {type}, which an experiment cannot supply."),
         QT_TRANSLATE_NOOP("Findings", "Use buffers, 2D or 3D images, samplers and values.")},
        {"arg-unused",
         QT_TRANSLATE_NOOP("Findings",
                           "The experiment gives a value for “{argument}”, which is no argument of {kernel}."),
         QT_TRANSLATE_NOOP("Findings", "Correct its name, or remove it.")},
        {"arg-local-misuse", QT_TRANSLATE_NOOP("Findings", "The __local argument {argument} has no size."),
         QT_TRANSLATE_NOOP("Findings", "Give it the number of its elements, such as the size of a work-group.")},
        {"launch-bad-range",
         QT_TRANSLATE_NOOP(
             "Findings", "{kernel} would be launched with a size below 1 or a negative offset: global size {global}."),
         QT_TRANSLATE_NOOP("Findings", "Give every dimension a size of at least 1.")},
        {"launch-bad-range/dimensions",
         QT_TRANSLATE_NOOP("Findings",
                           "The sizes of {kernel} do not have the same number of dimensions, from one to three."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "The global size is {global}. Give the local size and the offset as many numbers, or leave them out.")},
        {"launch-bad-range/huge",
         QT_TRANSLATE_NOOP("Findings", "The global size {global} is more than a driver can launch."),
         QT_TRANSLATE_NOOP("Findings", "Keep each dimension at {limit} or less, and loop inside the kernel.")},
        {"launch-uneven-groups",
         QT_TRANSLATE_NOOP("Findings", "The global size {global} is not a multiple of the local size {local}."),
         QT_TRANSLATE_NOOP("Findings", "Use a global size of {offer} and guard the kernel against the extra "
                                       "work-items, or leave the local size to the driver.")},
        {"launch-group-too-big",
         QT_TRANSLATE_NOOP("Findings", "The local size {local} is too big: a group of {kernel} holds at most {limit} "
                                       "work-items on this device, with sides up to {sides}."),
         QT_TRANSLATE_NOOP("Findings", "Use a local size of {offer}.")},
        {"launch-required-size",
         QT_TRANSLATE_NOOP("Findings",
                           "{kernel} is declared with reqd_work_group_size, and takes no other local size."),
         QT_TRANSLATE_NOOP("Findings", "Use a local size of {required}.")},
        {"launch-local-too-big",
         QT_TRANSLATE_NOOP("Findings",
                           "{kernel} needs {needed:bytes} of local memory, and the device has {limit:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Make the __local arrays smaller: at most {limit} bytes together.")},
        {"launch-local-too-big/unknown",
         QT_TRANSLATE_NOOP("Findings", "The kernel needs more local memory than the device has."),
         QT_TRANSLATE_NOOP("Findings", "Make the __local arrays fit the device's CL_DEVICE_LOCAL_MEM_SIZE together.")},
        {"buffer-bad-size",
         QT_TRANSLATE_NOOP(
             "Findings",
             "{buffer} would have {count} elements; a buffer on this device holds from one element to {limit:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Give it between 1 and {offer} elements.")},
        {"buffer-bad-size/constant",
         QT_TRANSLATE_NOOP("Findings", "{buffer} has {bytes:bytes}, and __constant memory holds {limit:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Give it at most {offer} elements, or make the pointer __global const.")},
        {"buffer-bad-size/image",
         QT_TRANSLATE_NOOP("Findings", "The image {buffer} of size {size} is too big for this device."),
         QT_TRANSLATE_NOOP("Findings", "Keep its sides within {limit}.")},
        {"buffer-bad-size/total",
         QT_TRANSLATE_NOOP("Findings", "The buffers need {bytes:bytes} together, and the device has {limit:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Make them smaller.")},
        {"buffer-bad-range",
         QT_TRANSLATE_NOOP("Findings", "The offset {offset} lies outside {buffer}, which has {count} elements."),
         QT_TRANSLATE_NOOP("Findings", "Use an offset from 0 to below {count}.")},
        {"buffer-bad-range/alignment",
         QT_TRANSLATE_NOOP("Findings", "This device cannot begin a sub-buffer of {buffer} at element {offset}."),
         QT_TRANSLATE_NOOP("Findings", "Use a multiple of {step}, or pass the offset as an argument of its own.")},
        {"image-unsupported", QT_TRANSLATE_NOOP("Findings", "{buffer} is an image, and this device has none."),
         QT_TRANSLATE_NOOP("Findings", "Use a buffer, or another device.")},
        {"image-format", QT_TRANSLATE_NOOP("Findings", "The device has no images of this format."),
         QT_TRANSLATE_NOOP("Findings",
                           "Every device with images has uchar4 and float4: add “as uchar4” to the image.")},

        // RC5
        {"rc5-core-wrong",
         QT_TRANSLATE_NOOP("Findings", "The {core} core failed its self-test: it missed the key {key}."),
         QT_TRANSLATE_NOOP("Findings", "It is not used. If you have not edited it, suspect the driver's compiler.")},
        {"rc5-core-wrong/false-hit",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The {core} core reported the key {key}, which does not give the first word of the ciphertext."),
         QT_TRANSLATE_NOOP("Findings", "It is not used. If you have not edited it, suspect the driver's compiler.")},
        {"rc5-core-wrong/overflow",
         QT_TRANSLATE_NOOP("Findings",
                           "The {core} core reported {count} keys in one launch, far more than can match by chance."),
         QT_TRANSLATE_NOOP("Findings", "Report each key once.")},
        {"rc5-core-refused",
         QT_TRANSLATE_NOOP("Findings", "The {core} core does not run on this device: {call} returned {code}.")},
        {"rc5-no-core", QT_TRANSLATE_NOOP("Findings", "The program has no RC5 core."),
         QT_TRANSLATE_NOOP("Findings", "Begin the name of each search kernel with rc5_.")},
        {"rc5-no-core/name", QT_TRANSLATE_NOOP("Findings", "There is no core “{core}”."),
         QT_TRANSLATE_NOOP("Findings", "Choose among {cores}.")},

        // Running
        {"opencl-error", QT_TRANSLATE_NOOP("Findings", "{call} returned {name} ({code}).")},
        {"event-times-missing",
         QT_TRANSLATE_NOOP("Findings", "The driver's events gave no times for some commands, or impossible ones. Those "
                                       "commands are timed by the host's clock, which is less exact."),
         QT_TRANSLATE_NOOP("Findings",
                           "Update the driver. Until then, compare only launches of a millisecond or more.")},
        {"out-of-memory", QT_TRANSLATE_NOOP("Findings", "There is not enough memory for this run."),
         QT_TRANSLATE_NOOP("Findings", "Make the buffers smaller.")},
        {"launch-out-of-bounds/crash",
         QT_TRANSLATE_NOOP("Findings", "The kernel crashed ({how}), most likely by an access outside a buffer."),
         QT_TRANSLATE_NOOP("Findings", "Guard every index, and compare the buffers' sizes with the global size.")},
        {"launch-vendor-9999",
         QT_TRANSLATE_NOOP("Findings",
                           "{call} returned -9999, which on NVIDIA usually follows an access outside a buffer."),
         QT_TRANSLATE_NOOP("Findings", "Guard every index, and compare the buffers' sizes with the global size.")},
        {"kernel-crashed", QT_TRANSLATE_NOOP("Findings", "The worker ended during the launch ({how}). {text}"),
         QT_TRANSLATE_NOOP("Findings", "Look for a write outside a buffer, or very large private arrays.")},
        {"kernel-timed-out",
         QT_TRANSLATE_NOOP("Findings", "A launch was still running after {seconds} s, and was stopped."),
         QT_TRANSLATE_NOOP("Findings", "Look for a loop that never ends, or raise the time limit.")},
        {"wrong-result",
         QT_TRANSLATE_NOOP("Findings", "{buffer}[{index}]{field} is {actual}, and should be {expected}. Elements that "
                                       "differ: {mismatches} of {count}."),
         QT_TRANSLATE_NOOP("Findings", "Begin with that element. If the differences are only rounding, raise the "
                                       "tolerance: in Launch, or with --absolute or --relative.")},
        {"wrong-result/largest", QT_TRANSLATE_NOOP("Findings", "The largest error is {error}, at {buffer}[{index}].")},
        {"wrong-result/unwritten",
         QT_TRANSLATE_NOOP("Findings", "The reference writes {buffer}, and no kernel of the experiment does: "
                                       "{buffer}[{index}]{field} is {actual}, and should be {expected}."),
         QT_TRANSLATE_NOOP("Findings", "Have a kernel write it. If it is only scratch memory of the reference, list "
                                       "the real results in “compare”.")},
        {"wrong-result/varies",
         QT_TRANSLATE_NOOP("Findings",
                           "The results change from run to run: {buffer}[{index}]{field} was {expected} once and "
                           "{actual} another time. Elements that differ: {mismatches} of {count}."),
         QT_TRANSLATE_NOOP("Findings", "This usually means a data race. Check can find it.")},
        {"wrong-sometimes",
         QT_TRANSLATE_NOOP("Findings",
                           "The result was wrong in {wrong} of {runs} runs. The buffers hold the first wrong one."),
         QT_TRANSLATE_NOOP("Findings", "This usually means a data race. Check can find it.")},
        {"comparison-weak/nan",
         QT_TRANSLATE_NOOP("Findings",
                           "The comparison proves nothing: every expected value of {buffers} is NaN or infinite."),
         QT_TRANSLATE_NOOP("Findings", "Choose inputs for which the results are numbers.")},
        {"comparison-weak/unchanged",
         QT_TRANSLATE_NOOP("Findings", "The comparison proves nothing about {buffers}: the expected values are the "
                                       "ones it starts with, so a kernel that never writes it would pass."),
         QT_TRANSLATE_NOOP("Findings", "Give the inputs varied values, such as random(-1, 1), and start the outputs "
                                       "with a value that cannot be right.")},
        {"comparison-weak/constant",
         QT_TRANSLATE_NOOP("Findings", "The comparison proves little: all elements of {buffers} are the same, so a "
                                       "kernel that reads the wrong one would pass."),
         QT_TRANSLATE_NOOP("Findings", "Give the inputs varied values, such as random(-1, 1).")},
        {"comparison-weak/hidden",
         QT_TRANSLATE_NOOP("Findings", "The results agree only because all elements of {buffers} are the same. With "
                                       "varied values there, the kernel and its reference differ."),
         QT_TRANSLATE_NOOP("Findings",
                           "Give those inputs varied values, such as random(-1, 1), and check the indices.")},
        {"event-times-doubtful",
         QT_TRANSLATE_NOOP("Findings", "By the driver's events the kernels took {events:time}, but the host waited at "
                                       "least {host:time} for them in every run."),
         QT_TRANSLATE_NOOP("Findings", "Do not rely on the event times here. Update the driver.")},
        {"lpcnet-mismatch",
         QT_TRANSLATE_NOOP(
             "Findings", "At sample {sample}, in frame {frame}, {name} is {value}, and the reference has {expected}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Begin with the step of the kernels that computes it: the traced values before it agree.")},
        {"lpcnet-unrepeatable",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The sound of stream {stream} in repeat {repeat} differs from that of the first copy of the same input."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Look for a missing barrier, memory that streams share, or state that is lost between launches.")},
        {"file-may-be-packed",
         QT_TRANSLATE_NOOP("Findings", "{file} was read as {count} padded points, but it may hold packed ones. {text}"),
         QT_TRANSLATE_NOOP("Findings", "If the points are padded, add “as raw” after the file's name.")},
        {"dump-clipped",
         QT_TRANSLATE_NOOP("Findings",
                           "{count} numbers of {buffer} lie outside the range that {file} can hold, and were clipped."),
         QT_TRANSLATE_NOOP("Findings", "Scale them, or save the buffer as .npy to keep them exactly.")},
        {"lpcnet-wrong-codebooks",
         QT_TRANSLATE_NOOP("Findings", "With these codebooks the spectra of {file} jump at random, so it would decode "
                                       "to noise. It was most likely made with other codebooks."),
         QT_TRANSLATE_NOOP("Findings",
                           "Choose the codebooks that encoded it (--codebooks). For a stream from FreeDV, they are in "
                           "its 4stage_direct_split_vq.c. You can also have it decoded anyway (--force).")},
        {"file-is-text",
         QT_TRANSLATE_NOOP("Findings", "{file} is text but not a table of numbers, so its bytes were taken as {type}."),
         QT_TRANSLATE_NOOP("Findings", "Add “as columns” after the file's name to see what spoils the table, or “as "
                                       "raw” if the bytes are meant.")},
    };
    return table;
}

} // namespace clwb
