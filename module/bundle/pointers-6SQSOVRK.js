import{d as h,f as l,j as p}from"./app-IVJIBDF3.js";var $="M12 21V3M5 10l7-7 7 7",b=5e3,g=[64,76],f=new WeakMap,m=class{#t=new Map;#s=document.createElement("div");#e;constructor(t){this.#e=t,this.#s.className="pointers",t.element.after(this.#s)}add(t){this.#t.size||requestAnimationFrame(()=>this.#a()),this.#t.set(t.name??"",{point:t,scene:this.#e.table.sceneId,until:performance.now()+b})}#a(){let{sceneId:t,past:e}=this.#e.table;for(let[i,{scene:o,until:a}]of this.#t)(e||o!==t||performance.now()>a)&&this.#t.delete(i);let c=[...this.#t.values()].map(({point:i})=>this.#n(i));l(c,this.#s),this.#t.size&&requestAnimationFrame(()=>this.#a())}#n(t){let e=this.#e,{width:c,height:i}=e.camera,o=[c/2,i/2],a=e.camera.pixelsAt(t.at[0]+.5,t.at[1]+.5).map((n,s)=>n-o[s]);if(a.every((n,s)=>Math.abs(n)<=o[s]))return"";let u=Math.min(...a.map((n,s)=>Math.max(1,o[s]-g[s])/Math.abs(n))),[d,w]=a.map((n,s)=>o[s]+n*u),M=()=>{e.lookAt(t.at,"viewer"),e.animations.ping(t)};return h`<button
      type="button"
      aria-label="Go to ${t.name}’s ping"
      .style=${`left: ${d}px; top: ${w}px; --turn: ${Math.atan2(a[0],-a[1])}rad`}
      @click=${M}
    >
      ${p($)}<span>${t.name}</span>
    </button>`}};function x(r,t){let e=f.get(r)??new m(r);f.set(r,e),e.add(t)}export{x as pointTo};
