// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/help/tables.h"

namespace clwb {

std::span<const HelpEntry> imageHelp()
{
    static constexpr HelpEntry entries[] = {
        {"float4 read_imagef(image, [sampler_t sampler,] coordinates)",
         Builtins::tr("Reads a pixel from an image of floating-point or normalised channels.")},
        {"half4 read_imageh(image, [sampler_t sampler,] coordinates)",
         Builtins::tr("Reads a pixel in half precision. Needs cl_khr_fp16.")},
        {"int4 read_imagei(image, [sampler_t sampler,] coordinates)",
         Builtins::tr("Reads a pixel from an image of signed integer channels, with nearest filtering only.")},
        {"uint4 read_imageui(image, [sampler_t sampler,] coordinates)",
         Builtins::tr("Reads a pixel from an image of unsigned integer channels, with nearest filtering only.")},
        {"void write_imagef(image, intN coordinates, float4 colour)",
         Builtins::tr("Writes a pixel to an image of floating-point or normalised channels.")},
        {"void write_imageh(image, intN coordinates, half4 colour)",
         Builtins::tr("Writes a pixel given in half precision. Needs cl_khr_fp16.")},
        {"void write_imagei(image, intN coordinates, int4 colour)",
         Builtins::tr("Writes a pixel to an image of signed integer channels.")},
        {"void write_imageui(image, intN coordinates, uint4 colour)",
         Builtins::tr("Writes a pixel to an image of unsigned integer channels.")},
        {"int get_image_{width,height,depth}(image)", Builtins::tr("The image's size along that axis, in pixels.")},
        {"intN get_image_dim(image)",
         Builtins::tr("All of the image's sizes: an int2 for a 2D image, an int4 for a 3D one.")},
        {"size_t get_image_array_size(image)", Builtins::tr("The number of images in an image array.")},
        {"int get_image_channel_data_type(image)",
         Builtins::tr("How each channel is stored, such as CLK_UNORM_INT8 or CLK_FLOAT.")},
        {"int get_image_channel_order(image)", Builtins::tr("Which channels a pixel has, such as CLK_R or CLK_RGBA.")},
        {"int get_image_num_mip_levels(image)",
         Builtins::tr("The number of mipmap levels. Needs cl_khr_mipmap_image.")},
        {"int get_image_num_samples(image)",
         Builtins::tr("The number of samples in each pixel. Needs cl_khr_gl_msaa_sharing.")},
    };
    return entries;
}

} // namespace clwb
