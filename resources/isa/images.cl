// SPDX-License-Identifier: GPL-3.0-or-later
// The image functions that libclc lacks, for compiling a kernel for a GPU that is not here. The code is never run. Each
// function is the GPU's own instruction, without what a driver adds for unusual samplers and formats.

#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
#define BUILT_IN __attribute__((overloadable, always_inline))

#ifdef __AMDGCN__

// An image and a sampler are each the address of a descriptor.
#define IMAGE(image) *__builtin_astype(image, __constant int8 *)
#define SAMPLER(sampler) *__builtin_astype(sampler, __constant int4 *)
#define FIELD(image, index) (IMAGE(image)).s##index

float4 sample_2d(int, float, float, int8, int4, bool, int, int) __asm("llvm.amdgcn.image.sample.lz.2d.v4f32.f32");
float4 sample_3d(int, float, float, float, int8, int4, bool, int,
                 int) __asm("llvm.amdgcn.image.sample.lz.3d.v4f32.f32");
float4 load_2d(int, int, int, int8, int, int) __asm("llvm.amdgcn.image.load.2d.v4f32.i32");
float4 load_3d(int, int, int, int, int8, int, int) __asm("llvm.amdgcn.image.load.3d.v4f32.i32");
void store_2d(float4, int, int, int, int8, int, int) __asm("llvm.amdgcn.image.store.2d.v4f32.i32");
void store_3d(float4, int, int, int, int, int8, int, int) __asm("llvm.amdgcn.image.store.3d.v4f32.i32");

#define AT_2d(place) place.x, place.y
#define AT_3d(place) place.x, place.y, place.z
#define SAMPLE(shape, result)                                                                                          \
    result = sample_##shape(15, AT_##shape(place), IMAGE(image), SAMPLER(sampler), false, 0, 0)
#define LOAD(shape, result) result = load_##shape(15, AT_##shape(place), IMAGE(image), 0, 0)
#define STORE(shape, pixel) store_##shape(pixel, 15, AT_##shape(place), IMAGE(image), 0, 0)
#define ASK(what, index, result) result = FIELD(image, index)

#else

#define HANDLE(object) "l"(__builtin_astype(object, __global void *))
#define SAMPLER(sampler) "l"(__builtin_astype(sampler, __constant void *))
#define PIXEL(result) "=f"(result.x), "=f"(result.y), "=f"(result.z), "=f"(result.w)
#define AT_2d "{%6, %7}"
#define AT_3d "{%6, %7, %8, %8}"
#define PLACE_2d(kind) kind(place.x), kind(place.y)
#define PLACE_3d(kind) kind(place.x), kind(place.y), kind(place.z)

#define SAMPLE(shape, result)                                                                                          \
    __asm("tex." #shape ".v4.f32.f32 {%0, %1, %2, %3}, [%4, %5, " AT_##shape "];"                                      \
          : PIXEL(result)                                                                                              \
          : HANDLE(image), SAMPLER(sampler), PLACE_##shape("f"))
#define LOAD(shape, result)                                                                                            \
    __asm("tex." #shape ".v4.f32.s32 {%0, %1, %2, %3}, [%4, %5, " AT_##shape "];"                                      \
          : PIXEL(result)                                                                                              \
          : HANDLE(image), HANDLE(image), PLACE_##shape("r"))
#define STORE(shape, pixel)                                                                                            \
    __asm volatile("sust.p." #shape ".v4.b32.trap [%4, " AT_##shape "], {%0, %1, %2, %3};"                             \
                   :                                                                                                   \
                   : "f"(pixel.x), "f"(pixel.y), "f"(pixel.z), "f"(pixel.w), HANDLE(image), "n"(0),                    \
                     PLACE_##shape("r"))
#define ASK(what, index, result) __asm("txq." #what ".b32 %0, [%1];" : "=r"(result) : HANDLE(image))

#endif

// Clang calls this for a sampler that is a constant. A driver would have made a descriptor for it.
__attribute__((always_inline)) __constant void *__translate_sampler_initializer(int flags)
{
    return (__constant void *)(size_t)(16 * flags);
}

#define PIXELS(shape, lanes, suffix, T)                                                                                \
    BUILT_IN T read_image##suffix(read_only image##shape##_t image, sampler_t sampler, float##lanes place)             \
    {                                                                                                                  \
        float4 pixel;                                                                                                  \
        SAMPLE(shape, pixel);                                                                                          \
        return __builtin_astype(pixel, T);                                                                             \
    }                                                                                                                  \
    BUILT_IN T read_image##suffix(read_only image##shape##_t image, sampler_t sampler, int##lanes place)               \
    {                                                                                                                  \
        return read_image##suffix(image, sampler, __builtin_convertvector(place, float##lanes));                       \
    }                                                                                                                  \
    BUILT_IN T read_image##suffix(read_only image##shape##_t image, int##lanes place)                                  \
    {                                                                                                                  \
        float4 pixel;                                                                                                  \
        LOAD(shape, pixel);                                                                                            \
        return __builtin_astype(pixel, T);                                                                             \
    }                                                                                                                  \
    BUILT_IN void write_image##suffix(write_only image##shape##_t image, int##lanes place, T value)                    \
    {                                                                                                                  \
        const float4 pixel = __builtin_astype(value, float4);                                                          \
        STORE(shape, pixel);                                                                                           \
    }

#define SIDE(Image, what, index)                                                                                       \
    BUILT_IN int get_image_##what(Image image)                                                                         \
    {                                                                                                                  \
        int side;                                                                                                      \
        ASK(what, index, side);                                                                                        \
        return side;                                                                                                   \
    }

#define SIDES(access)                                                                                                  \
    SIDE(access image2d_t, width, 2)                                                                                   \
    SIDE(access image2d_t, height, 3)                                                                                  \
    SIDE(access image3d_t, width, 2)                                                                                   \
    SIDE(access image3d_t, height, 3)                                                                                  \
    SIDE(access image3d_t, depth, 4)                                                                                   \
    BUILT_IN int2 get_image_dim(access image2d_t image)                                                                \
    {                                                                                                                  \
        return (int2)(get_image_width(image), get_image_height(image));                                                \
    }

// These cannot sample images.
#if !defined __gfx90a__ && !defined __gfx942__
PIXELS(2d, 2, f, float4)
PIXELS(2d, 2, i, int4)
PIXELS(2d, 2, ui, uint4)
PIXELS(3d, 4, f, float4)
PIXELS(3d, 4, i, int4)
PIXELS(3d, 4, ui, uint4)
SIDES(read_only)
SIDES(write_only)
#endif
