#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace marchland::gfx {

struct Release {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

/// Owns one of SDL's objects.
template <class T> using Handle = std::unique_ptr<T, Release>;

} // namespace marchland::gfx
